#include "base/parallel.h"

#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

namespace gridjudge {

void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::size_t failed_index = SIZE_MAX;
    std::exception_ptr failure;
    const auto take_work = [&] {
        for (std::size_t index = 0; (index = next++) < count;) {
            try {
                work(index);
            } catch (...) {
                const std::scoped_lock lock(mutex);
                next = count;
                if (index > failed_index) return;
                failed_index = index;
                failure = std::current_exception();
            }
        }
    };
    {
        std::vector<std::jthread> others;
        while (others.size() + 1 < std::min<std::size_t>(jobs, count)) others.emplace_back(take_work);
        take_work();
    }
    if (failure) std::rethrow_exception(failure);
}

}  // namespace gridjudge
