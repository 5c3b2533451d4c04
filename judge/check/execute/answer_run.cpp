#include "check/execute/answer_run.h"

#include <algorithm>
#include <utility>

namespace gridjudge {
namespace {

constexpr std::size_t retimed_cases = 3;

}  // namespace

std::optional<FailedCase> AnswerRun::run(const std::shared_ptr<const Batch>& batch, std::uint64_t before,
                                         const KeepGoing& keep_going) {
    std::optional<FailedCase> failed = run_batch(batch, keep_going);
    if (failed) failed->case_number = before + failed->index + 1;
    return failed;
}

void AnswerRun::renew() {
    CaseRun::renew();
    std::ranges::move(std::exchange(slowest_, {}), std::back_inserter(earlier_slowest_));
    std::ranges::sort(earlier_slowest_, std::greater(), &TimedCall::ns);
    earlier_slowest_.resize(std::min(earlier_slowest_.size(), 3 * retimed_cases));
}

std::vector<TimedCall> AnswerRun::slowest() const {
    std::vector<TimedCall> all = earlier_slowest_;
    all.insert(all.end(), slowest_.begin(), slowest_.end());
    return all;
}

std::optional<FailedCase> AnswerRun::first_failure(const Batch& batch, Feeder::Slice slice) {
    const std::size_t first = slice.first;
    const Outcome& outcome = last_outcome_ = std::move(slice.outcome);
    const std::size_t answered = outcome.outputs.size();
    const std::optional<std::size_t> wrong = oracle_.first_wrong(batch, first, outcome.outputs);
    for (std::size_t i = 0; i < (wrong ? *wrong + 1 : answered); ++i) {
        ++cases_;
        compared_ += batch.expected[first + i].empty() ? 0 : 1;
        if (slowest_.size() == retimed_cases && outcome.call_ns[i] <= slowest_.back().ns) continue;
        if (slowest_.size() == retimed_cases) slowest_.pop_back();
        slowest_.push_back(
            {outcome.call_ns[i], wire::Bytes(batch.inputs[first + i]), batch.origin(first + i)});
        std::ranges::sort(slowest_, std::greater(), &TimedCall::ns);
    }
    if (wrong) return FailedCase{first + *wrong, std::nullopt, wire::Bytes(outcome.outputs[*wrong])};
    if (!outcome.fault) return std::nullopt;
    ++cases_;
    return FailedCase{first + answered, outcome.fault};
}

}  // namespace gridjudge
