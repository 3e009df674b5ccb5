#include "core/project/operating_system.h"

#include "core/model/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThread>

#include <cstdio>
#include <fcntl.h>

#ifdef Q_OS_WIN
#include <io.h>
#include <qt_windows.h>
#endif

namespace sortie::os {
namespace {

#ifdef Q_OS_WIN
bool isHeldOpen(const QString& path)
{
    const HANDLE alone = CreateFileW(qUtf16Printable(QDir::toNativeSeparators(path)), DELETE, 0,
                                     nullptr, OPEN_EXISTING, 0, nullptr);
    if (alone == INVALID_HANDLE_VALUE)
        return GetLastError() == ERROR_SHARING_VIOLATION;
    CloseHandle(alone);
    return false;
}
#else
bool isHeldOpen(const QString& /*path*/)
{
    return false;
}
#endif

} // namespace

#ifdef Q_OS_WIN
PlainStreams::PlainStreams() : m_codePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    for (FILE* stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

PlainStreams::~PlainStreams()
{
    SetConsoleOutputCP(m_codePage);
}
#else
PlainStreams::PlainStreams() = default;
PlainStreams::~PlainStreams() = default;
#endif

void startFlushing([[maybe_unused]] QIODevice& file)
{
#ifdef Q_OS_LINUX
    if (const auto* device = qobject_cast<QFileDevice*>(&file))
        sync_file_range(device->handle(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

int endProgram(int status)
{
#ifdef Q_OS_WIN
    std::fflush(nullptr);
    TerminateProcess(GetCurrentProcess(), status);
#endif
    return status;
}

bool isNameOnWindows(const QString& fileName)
{
    static const QRegularExpression reserved(
        R"([<>:"/\\|?*\x00-\x1F]|[. ]$|^(CON|CONIN\$|CONOUT\$|PRN|AUX|NUL|(COM|LPT)[1-9¹²³]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !fileName.contains(reserved);
}

Result<void> checkName(const QString& path)
{
    if (!isWindows || path.startsWith(':'))
        return {};
    // Past the drive, or the prefix of a long path, each folder needs a good name too.
    static const QRegularExpression root(R"(^(//[?]/)?([A-Za-z]:)?)");
    for (const QString& name : QDir::fromNativeSeparators(path).remove(root).split('/')) {
        if (name != "." && name != ".." && !isNameOnWindows(name))
            return Error{Tr::tr("Windows allows no file or folder called “%1”.").arg(name)}.inFile(
                path);
    }
    return {};
}

bool isSamePath(const QString& path, const QString& other)
{
    return QDir::cleanPath(path).compare(QDir::cleanPath(other),
                                         isWindows ? Qt::CaseInsensitive : Qt::CaseSensitive)
           == 0;
}

Result<void> waitUntilReplaceable(const QString& path)
{
    const QDeadlineTimer patience(std::chrono::seconds(2));
    while (isHeldOpen(path)) {
        if (patience.hasExpired())
            return Error{Tr::tr("Nothing was written, because another program has this file open. "
                                "Close it there, or choose another name.")}
                .inFile(path);
        QThread::msleep(20);
    }
    return {};
}

} // namespace sortie::os
