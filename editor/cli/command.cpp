#include "editor/cli/command.h"

#include <QRegularExpression>

namespace sortie::cli {

Result<Project> Call::open(const QString& path) const
{
    return openProject(path, openOptions);
}

Result<int> Call::number(const QString& option, int unset, int least, int most) const
{
    if (!parser.isSet(option))
        return unset;
    bool isNumber = false;
    const int value = parser.value(option).toInt(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    return Error{
        Tr::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
            .arg(option, QString::number(least), QString::number(most), parser.value(option))};
}

void Call::say(const QString& message) const
{
    err << "sortie: " << message << '\n';
}

void Call::sayFlaws(const Project& project) const
{
    for (const Diagnostic& flaw : project.source->flaws)
        err << diagnosticLine(project.path, flaw) << '\n';
}

Status Call::fail(const Error& error) const
{
    say(error.text());
    err.flush();
    return Status::Failure;
}

QString severityKey(Severity severity)
{
    return std::array{"note", "warning", "error"}[static_cast<size_t>(severity)];
}

QString diagnosticLine(const QString& path, const Diagnostic& diagnostic)
{
    // A designer's text in the message must not start a line of its own.
    static const QRegularExpression lineBreaks("\\R");
    return QString("%1:%2: %3: %4 [%5]")
        .arg(path, QString::number(std::max(diagnostic.line, 1)), severityKey(diagnostic.severity),
             QString(diagnostic.message).replace(lineBreaks, " "), QString(diagnostic.rule));
}

} // namespace sortie::cli
