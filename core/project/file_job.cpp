#include "core/project/file_job.h"

#include "core/model/tr.h"
#include "core/project/files.h"
#include "core/project/operating_system.h"
#include "core/project/staging.h"
#include "core/project/user_folder.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <filesystem>

namespace sortie {
namespace {

constexpr qsizetype mostReceipts = 4000;

/// Each companion that was written leaves an empty file here, named by a digest. Both programs
/// share them, and need no lock to do so.
QDir receiptFolder()
{
    return {userFolder("written")};
}

/// Without the file's folder, which may be moved or copied.
QString receiptPath(const QString& owner, const QString& path, const QByteArray& bytes)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    hash.addData((owner + '/' + QFileInfo(path).fileName() + '/').toLower().toUtf8());
    hash.addData(bytes);
    return receiptFolder().filePath(hash.result().toHex());
}

/// A receipt that cannot be kept only makes a later job more careful.
void keepReceipts(const QStringList& paths)
{
    const QDir folder = receiptFolder();
    if (paths.isEmpty() || !folder.mkpath("."))
        return;
    for (const QString& path : paths)
        std::ignore = QFile(path).open(QIODevice::WriteOnly);
    if (folder.entryList(QDir::Files, QDir::Unsorted).size() <= mostReceipts)
        return;
    for (const QString& old : folder.entryList(QDir::Files, QDir::Time).mid(mostReceipts / 2))
        QFile::remove(folder.filePath(old));
}

} // namespace

Result<void> checkOutput(const QString& path, const QStringList& inputs)
{
    if (const auto named = os::checkName(path); !named)
        return named.error();
    using std::filesystem::file_type;
    std::error_code failure;
    const file_type type =
        std::filesystem::status(QFileInfo(path).filesystemFilePath(), failure).type();
    if (type == file_type::not_found)
        return {};
    if (failure)
        return cannotWrite(path, QString::fromStdString(failure.message()));
    const auto isThis = std::bind_front(isSameFile, path);
    // A standard stream may lead to a regular file, such as a log that the shell appends to.
    if (type != file_type::regular || isThis("/dev/stdout") || isThis("/dev/stderr"))
        return Error{Tr::tr("This is a folder, a pipe or a device. Name a file to write.")}.inFile(
            path);
    if (std::ranges::any_of(inputs, isThis))
        return Error{Tr::tr("The output would replace a file that it is made from. Choose another "
                            "name or folder.")}
            .inFile(path);
    return {};
}

Error wouldNotOpen(const Error& cause)
{
    return {Tr::tr("Nothing was written, because Sortie could not open the file again: %1")
                .arg(cause.message)};
}

FileJob::FileJob(QStringList inputs, QString owner)
    : m_inputs(std::move(inputs)), m_owner(std::move(owner))
{
}

void FileJob::add(const QString& path, const QByteArray& bytes)
{
    m_outputs.push_back({path, bytes});
}

void FileJob::add(const QString& path, Producer produce)
{
    m_outputs.push_back({path, {}, std::move(produce)});
}

Result<void> FileJob::addCompanion(const QString& path, const QByteArray& bytes,
                                   const std::optional<QByteArray>& replaces)
{
    Output output{.path = path, .bytes = bytes, .isCompanion = true, .replaces = replaces};
    if (const auto need = needOf(output, m_outputs.size()); !need)
        return need.error();
    m_outputs.push_back(std::move(output));
    return {};
}

bool FileJob::wrote(const QString& path, const QByteArray& bytes) const
{
    return QFileInfo::exists(receiptPath(m_owner, path, bytes));
}

QStringList FileJob::paths() const
{
    QStringList all;
    for (const Output& output : m_outputs)
        all << output.path;
    return all;
}

Result<FileJob::Need> FileJob::needOf(const Output& output, size_t position) const
{
    const QString& path = output.path;
    if (output.bytes.size() > maxFileBytes)
        return wouldNotOpen(fileIsTooLarge()).inFile(path);
    for (size_t earlier = 0; earlier < position; ++earlier) {
        const Output& other = m_outputs[earlier];
        if (!os::isSamePath(other.path, path) && !isSameFile(other.path, path))
            continue;
        if (output.isCompanion && other.bytes == output.bytes)
            return Need::Nothing;
        return Error{Tr::tr("Two of the files to write have this name. Choose another.")}.inFile(
            path);
    }

    const QFileInfo file(path);
    const bool isUnnamedAndThere = output.isCompanion && (file.exists() || file.isSymLink());
    const auto present = isUnnamedAndThere ? readFile(path) : Error{};
    if (present && *present == output.bytes)
        return Need::Nothing;
    if (const auto allowed = checkOutput(path, m_inputs); !allowed)
        return allowed.error();
    if (!isUnnamedAndThere
        || (present && (output.replaces ? *present == *output.replaces : wrote(path, *present))))
        return Need::Write;
    return Error{Tr::tr("Nothing was written, because this file would be replaced too, and it is "
                        "not as Sortie left it. Move it away, or choose another name or folder.")}
        .inFile(path);
}

Result<void> FileJob::commit() const
{
    Staging staging;
    QStringList receipts;
    for (size_t position = 0; position < m_outputs.size(); ++position) {
        const Output& output = m_outputs[position];
        const auto need = needOf(output, position);
        if (!need)
            return need.error();
        if (*need == Need::Nothing)
            continue;
        if (output.isCompanion) {
            staging.makeFolder(QFileInfo(output.path).absolutePath());
            receipts << receiptPath(m_owner, output.path, output.bytes);
        }
        const auto staged = staging.add(output.path, [&](QIODevice& file) {
            return output.produce ? output.produce(file) : writeAll(file, output.bytes);
        });
        if (!staged)
            return staged.error();
    }
    Result<void> committed = staging.commit();
    if (committed)
        keepReceipts(receipts);
    return committed;
}

} // namespace sortie
