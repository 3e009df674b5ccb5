#pragma once

#include "core/model/result.h"

#include <QString>

class QIODevice;

/// What Windows does otherwise than the rest.
namespace sortie::os {

#ifdef Q_OS_WIN
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

/// Whether Windows lets a file have that name. It takes `con.ini` for a device, and `a:b` for a
/// hidden part of the file `a`.
bool isNameOnWindows(const QString& fileName);

/// Refuses a path that this system would take for something other than a file of that name.
Result<void> checkName(const QString& path);

/// Whether both spell one path, which need not exist. Windows is blind to letter case.
bool isSamePath(const QString& path, const QString& other);

/// Windows replaces no file that a program has open. A virus scanner soon lets go, so this waits
/// a moment.
Result<void> waitUntilReplaceable(const QString& path);

/// Lets the disk begin on what was written so far, so that committing the file waits for less.
void startFlushing(QIODevice& file);

/// For `main` to answer with, once its objects are gone. On Windows it does not return: a thread
/// that is just ending would be killed holding a lock, on which unloading the libraries then waits.
int endProgram(int status);

/// While it lives, the standard streams carry UTF-8 and bare line feeds, on every system.
class PlainStreams {
public:
    PlainStreams();
    ~PlainStreams();
    Q_DISABLE_COPY_MOVE(PlainStreams)

private:
    [[maybe_unused]] unsigned m_codePage = 0;
};

} // namespace sortie::os
