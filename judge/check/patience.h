// Which inputs are worth giving to a program that is right but may be slow, without waiting for it to time
// out again and again. Safe to share between threads.
#pragma once

#include <functional>
#include <map>
#include <mutex>

#include "run/runner.h"

namespace gridjudge {

class Patience {
public:
    explicit Patience(const Type& input) : input_(input) {}

    // The time that one stretch of work has gone on slow calls.
    struct Spending {
        double per_size = 0;  // the allowance for inputs of about one size
        std::map<int, double> by_size;
        double total = 0;
    };

    // Runs the next few inputs from `first` that are worth it, and sets `first` to the one after them.
    // `take` hears of each outcome, without any fault that only means slowness.
    void run_some(Runner& runner, const Frames& inputs, std::size_t& first, Spending& spending,
                  const std::function<void(std::size_t first, Outcome)>& take) const;

private:
    // An input is taken to be at least as hard as another if it is as long and its numbers are as large.
    struct Effort {
        std::size_t bytes = 0;
        double largest_number = 0;
    };

    Effort effort_of(std::string_view input) const;
    bool worth_trying(std::string_view input, const Spending& spending) const;

    const Type& input_;
    mutable std::mutex mutex_;
    mutable std::vector<Effort> too_hard_;
};

}  // namespace gridjudge
