#pragma once

#include <QtGlobal>

#include <sys/resource.h>

#include <csignal>

namespace sortie::test {

/// While it lives, a write fails part of the way through, here and in programs started from here.
class FullDisk {
public:
    FullDisk()
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{1000, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }

    Q_DISABLE_COPY_MOVE(FullDisk)

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        (void)std::signal(SIGXFSZ, m_handler);
    }

private:
    rlimit m_usual{};
    void (*m_handler)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

} // namespace sortie::test
