#include "check/execute/builds.h"

#include <algorithm>

namespace gridjudge {
namespace {

// A brute force is not waited for: an input that it needs longer for is passed over.
constexpr double slow_pace_ms = 200;

}  // namespace

SolutionBuilds::SolutionBuilds(const Problem& problem, const Code& code, const Limits& limits, Pace pace,
                               Start start)
    : inspections_(code.inspections()),
      limits_(limits),
      pace_(pace),
      slow_to_start_(code.is_in_slow_language()) {
    limits_.time_ms *= code.time_factor();
    limits_.memory_mib *= code.memory_factor();
    if (pace == Pace::MayBeSlow)
        limits_ = {std::min(limits_.time_ms, slow_pace_ms), limits_.memory_mib, limits.stack_mib, false};
    const auto add = [&](const Inspection* inspection, bool now) {
        builds_.emplace_back(std::async(now ? std::launch::async : std::launch::deferred,
                                        [&problem, &code, inspection, stop = stop_.get_token()] {
                                            return code.build(problem, inspection, stop);
                                        }));
    };
    add(nullptr, start != Start::None);
    for (const Inspection& inspection : inspections_) add(&inspection, start == Start::All);
}

SolutionBuilds::~SolutionBuilds() {
    stop_.request_stop();
}

const Built& SolutionBuilds::wait_for(std::size_t index) const {
    const std::shared_future<Built> own = builds_.at(index);  // one copy a thread
    return own.get();
}

Executable SolutionBuilds::judged() const {
    return {wait_for(0).build, limits_, pace_, nullptr, slow_to_start_};
}

std::vector<Executable> SolutionBuilds::inspected() const {
    std::vector<Executable> all;
    for (const Inspection& inspection : inspections_) {
        Limits limits = inspection.room(limits_);
        if (pace_ == Pace::MayBeSlow) limits.time_ms = limits_.time_ms;
        all.push_back({wait_for(all.size() + 1).build, limits, pace_, &inspection});
    }
    return all;
}

}  // namespace gridjudge
