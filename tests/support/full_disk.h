#pragma once

#include <QtGlobal>

#include <csignal>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

namespace sortie::test {

/// While it lives, a write fails part of the way through, here and in programs started from here.
/// Windows has no such limit, so a test begins with REQUIRE_UNIX.
class FullDisk {
public:
    Q_DISABLE_COPY_MOVE(FullDisk)

#ifdef Q_OS_UNIX
    FullDisk()
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{1000, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        (void)std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_usual{};
    void (*m_handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
#else
    FullDisk() { qFatal("This system's disk cannot be made full"); }
#endif
};

} // namespace sortie::test
