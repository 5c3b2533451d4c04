#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>

namespace gridjudge {

// Calls `work` with each index below `count`, in order of index, on up to `jobs` threads. After an exception
// no more work starts, and the one from the lowest index is rethrown.
void parallel_for(std::size_t count, unsigned jobs, const std::function<void(std::size_t)>& work);

// A value that is made at most once, by the first thread to ask. A failure is remembered too.
template <class T>
class Lazy {
public:
    template <class Make>
    const T& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_ && !failure_) {
            try {
                value_.emplace(make());
            } catch (...) {
                failure_ = std::current_exception();
            }
        }
        if (failure_) std::rethrow_exception(failure_);
        return *value_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::optional<T> value_;
    mutable std::exception_ptr failure_;
};

}  // namespace gridjudge
