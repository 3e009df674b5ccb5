#pragma once

#include <QThreadPool>

#include <deque>
#include <future>
#include <memory>

namespace sortie {

/// Runs `work(0)` to `work(count - 1)` on so many threads, or on all cores for 0. The calling
/// thread hands their answers to `take` in that order, until it answers no. Only a few answers
/// wait at a time.
template <class Work, class Take>
void workInOrder(int count, int threads, const Work& work, const Take& take)
{
    using Answer = std::invoke_result_t<Work, int>;
    constexpr int answersAThread = 4;

    QThreadPool pool;
    if (threads > 0)
        pool.setMaxThreadCount(threads);
    std::deque<std::future<Answer>> pending;
    for (int next = 0; next < count || !pending.empty(); pending.pop_front()) {
        for (; next < count && std::ssize(pending) < answersAThread * pool.maxThreadCount();
             ++next) {
            auto task = std::make_shared<std::packaged_task<Answer()>>(
                [&work, next] { return work(next); });
            pending.push_back(task->get_future());
            pool.start([task] { (*task)(); });
        }
        if (!take(pending.front().get()))
            break;
    }
    pool.clear();
}

} // namespace sortie
