#pragma once

#include "core/model/result.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

class QIODevice;

namespace sortie {

/// Refuses an output that is one of the inputs, or that is there and is no regular file.
Result<void> checkOutput(const QString& path, const QStringList& inputs);

/// The refusal of a file that its reader would answer with `cause`.
Error wouldNotOpen(const Error& cause);

/// The files that one job writes: all of them, or none. Each is replaced in one step and in the
/// order of adding, so that a kill leaves every file whole. A symbolic link is written through.
class FileJob {
public:
    /// Answers whether it wrote all. The device is unbuffered; see writeAll.
    using Producer = std::function<bool(QIODevice&)>;

    /// `inputs` are the files that the job read. Jobs with the same `owner`, such as the name of
    /// the main file, may replace each other's companions.
    explicit FileJob(QStringList inputs = {}, QString owner = {});

    /// A file that the user named. Past maxFileBytes it is refused.
    void add(const QString& path, const QByteArray& bytes);

    /// The same for a file of any size that readFile will not be asked for, such as a rendering.
    void add(const QString& path, Producer produce);

    /// A file that the user did not name, with the folders that it needs. It replaces only a file
    /// that holds `replaces` or, without that, one that is as this owner wrote it. Otherwise it is
    /// refused and not added.
    Result<void> addCompanion(const QString& path, const QByteArray& bytes,
                              const std::optional<QByteArray>& replaces = {});

    /// Whether this owner once wrote those bytes as a companion of that name.
    [[nodiscard]] bool wrote(const QString& path, const QByteArray& bytes) const;

    [[nodiscard]] QStringList paths() const;

    Result<void> commit() const;

private:
    struct Output {
        QString path;
        QByteArray bytes;
        Producer produce{}; ///< In place of the bytes.
        bool isCompanion = false;
        std::optional<QByteArray> replaces{};
    };

    enum class Need : std::uint8_t { Write, Nothing };

    [[nodiscard]] Result<Need> needOf(const Output& output, size_t position) const;

    QStringList m_inputs;
    QString m_owner;
    std::vector<Output> m_outputs;
};

} // namespace sortie
