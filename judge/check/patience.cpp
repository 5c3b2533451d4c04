#include "check/patience.h"

#include <algorithm>
#include <cmath>

#include "inputs/shrink/cells.h"

namespace gridjudge {
namespace {

constexpr std::size_t numbers_matter_below_bytes = 2048;
constexpr double slow_call_seconds = 200e-6;
constexpr std::size_t most_timeouts_by_numbers = 6;

int size_class(std::string_view input) {
    return static_cast<int>(std::bit_width(input.size()));
}

}  // namespace

Patience::Effort Patience::effort_of(std::string_view input) const {
    const bool small = input.size() < numbers_matter_below_bytes;
    return {input.size(), small ? largest_integer(input_, unpack(input_, input)) : HUGE_VAL};
}

bool Patience::worth_trying(std::string_view input, const Spending& spending) const {
    if (spending.total > 4 * spending.per_size) return false;
    if (const auto spent = spending.by_size.find(size_class(input));
        spent != spending.by_size.end() && spent->second > spending.per_size)
        return false;
    std::optional<Effort> effort;
    return std::ranges::none_of(too_hard_, [&](const Effort& hard) {
        if (input.size() < hard.bytes) return false;
        if (!effort) effort = effort_of(input);
        return effort->largest_number >= hard.largest_number;
    });
}

void Patience::run_some(Runner& runner, const Frames& inputs, std::size_t& first, Spending& spending,
                        const std::function<void(std::size_t first, Outcome)>& take) const {
    std::unique_lock lock(mutex_);
    while (first < inputs.size() && !worth_trying(inputs[first], spending)) ++first;
    std::size_t last = first;
    while (last < inputs.size() && last - first < 4096 && worth_trying(inputs[last], spending)) ++last;
    lock.unlock();
    if (first == last) return;

    Outcome outcome = runner.run(inputs, first, last);
    const std::size_t start = first;
    for (const std::uint64_t ns : outcome.call_ns) {
        const double seconds = static_cast<double>(ns) * 1e-9;
        if (seconds > slow_call_seconds) {
            spending.by_size[size_class(inputs[first])] += seconds;
            spending.total += seconds;
        }
        ++first;
    }
    const Fault* fault = outcome.fault ? &*outcome.fault : nullptr;
    if (fault != nullptr && !fault->at_start &&
        (fault->verdict == Verdict::TLE || fault->verdict == Verdict::MLE || fault->stack_overflow)) {
        const Effort effort = effort_of(inputs[first++]);
        lock.lock();
        // Each further timeout gives up more ground, so that there are only a few.
        const double share = std::pow(0.75, static_cast<double>(too_hard_.size() + 1));
        const bool any_numbers =
            effort.largest_number == HUGE_VAL || too_hard_.size() >= most_timeouts_by_numbers;
        too_hard_.push_back({static_cast<std::size_t>(static_cast<double>(effort.bytes) * share),
                             any_numbers ? 0 : effort.largest_number * share});
        lock.unlock();
        outcome.fault.reset();
    }
    take(start, std::move(outcome));
}

}  // namespace gridjudge
