#pragma once

#include "core/model/tr.h"
#include "core/project/project.h"

#include <QCommandLineParser>
#include <QTextStream>

namespace sortie::cli {

enum class Status : std::uint8_t {
    Success = 0,
    No = 1,     ///< The command worked, and its answer is no.
    Failure = 2 ///< A wrong call, an unreadable file or a refused export.
};

/// One call of a command, after its arguments were parsed and counted.
struct Call {
    const QCommandLineParser& parser;
    QStringList operands;
    OpenOptions openOptions; ///< From --game-dir and --encoding, which every command takes.
    QTextStream& out;        ///< Results.
    QTextStream& err;        ///< Messages and progress.

    [[nodiscard]] Result<Project> open(const QString& path) const;

    /// A whole-number option within a range, or `unset` when it was not given.
    [[nodiscard]] Result<int> number(const QString& option, int unset, int least, int most) const;

    /// Prints a message under the program's name.
    void say(const QString& message) const;

    /// Prints the flaws of a project's file as messages.
    void sayFlaws(const Project& project) const;

    /// Prints the error and answers Status::Failure.
    [[nodiscard]] Status fail(const Error& error) const;
};

/// One verb of `sortie`, with what its help says.
struct Command {
    QString name;
    QString operands; ///< Such as "IN OUT". A last one that ends in "..." can repeat.
    QString summary;
    QList<QCommandLineOption> options;
    Status (*run)(const Call&) = nullptr;
};

/// `file:line: severity: message [rule]`.
QString diagnosticLine(const QString& path, const Diagnostic& diagnostic);
QString severityKey(Severity severity);

} // namespace sortie::cli
