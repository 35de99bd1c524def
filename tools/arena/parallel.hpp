#pragma once

#include <atomic>
#include <thread>
#include <vector>

namespace haisai::arena {

/// `work(0)` to `work(count - 1)`, in that order whatever the number of threads.
template <class Work>
[[nodiscard]] auto in_parallel(int count, int threads, const Work& work) {
    std::vector<decltype(work(0))> results(count);
    std::atomic<int> next = 0;
    std::vector<std::thread> workers;
    workers.reserve(threads);
    for (int i = 0; i < threads; ++i) {
        workers.emplace_back([&] {
            for (int job = next++; job < count; job = next++) results[job] = work(job);
        });
    }
    for (std::thread& worker : workers) worker.join();
    return results;
}

}  // namespace haisai::arena
