#pragma once

#include <atomic>

namespace sortie {

/// What work in the background shares with the window. Safe to use from either thread.
class Job {
public:
    /// Long work asks this often, and returns early with anything.
    [[nodiscard]] bool isCancelled() const { return m_cancelled; }
    void cancel() { m_cancelled = true; }

    void setProgress(long long done, long long total)
    {
        m_percent = total > 0 ? static_cast<int>(done * 100 / total) : -1;
    }

    /// Negative while unknown.
    [[nodiscard]] int percent() const { return m_percent; }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<int> m_percent = -1;
};

} // namespace sortie
