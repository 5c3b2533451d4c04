#include "check/timing/timer.h"

#include <algorithm>
#include <numeric>

namespace gridjudge {
namespace {

// A call that takes longer has long since warmed up by itself.
constexpr double warm_by_itself_ms = 100;
// A shorter call is repeated to fill this much, so that the clock's own cost and jitter average out.
constexpr double least_sample_ms = 0.3;

}  // namespace

TimedInput untimed(const Problem& problem, Batch batch, int size) {
    const Value value = unpack(problem.input, batch.inputs[0]);
    Timing timing{batch.origin(0).name, size, describe_size(problem.input, value),
                  element_count(problem.input, value)};
    // Where the input is only numbers, they are its size.
    if (timing.shape.empty()) timing.elements = static_cast<std::uint64_t>(size);
    return {std::make_shared<Batch>(std::move(batch)), std::move(timing)};
}

std::optional<TimedInput> input_to_time(const Problem& problem, Answerer& answerer, Batch batch, int size) {
    answerer.complete(batch);
    return batch.size() > 0 ? std::optional(untimed(problem, std::move(batch), size)) : std::nullopt;
}

void summarise(std::vector<double> samples_ms, Timing& timing) {
    std::ranges::sort(samples_ms);
    const std::size_t last = samples_ms.size() - 1;
    timing.median_ms = (samples_ms[last / 2] + samples_ms[(last + 1) / 2]) / 2;
    timing.low_ms = samples_ms[last / 4];
    timing.high_ms = samples_ms[last - last / 4];
}

std::optional<double> Timer::run(const std::shared_ptr<const Batch>& batch) {
    const std::uint64_t cases_before = run_->cases();
    const std::uint64_t compared_before = run_->compared();
    run_->forget_history();
    failed = run_->run(batch, cases);
    cases += run_->cases() - cases_before;
    compared += run_->compared() - compared_before;
    reach.extend(run_->reach());
    if (failed) return std::nullopt;
    std::vector<std::uint64_t> ns = run_->last_outcome().call_ns;
    if (ns.empty()) return 0;  // a fault that was excused
    std::ranges::sort(ns);
    ns.resize((ns.size() * 3 + 3) / 4);  // without the calls that an interrupt fell into
    return std::accumulate(ns.begin(), ns.end(), 0.0) * 1e-6 / static_cast<double>(ns.size());
}

std::optional<double> Timer::sample(const std::shared_ptr<const Batch>& input) {
    if (!run_) run_.emplace(specification_, executable_);
    const std::optional<double> warm_up = run(input);
    if (!warm_up || *warm_up > warm_by_itself_ms) return warm_up;
    const double repeats = std::min(least_sample_ms / std::max(*warm_up, 1e-3),
                                    2e5 / static_cast<double>(input->inputs[0].size()));
    if (repeats < 2) return run(input);
    return run(std::make_shared<Batch>(
        input->select(std::vector<std::uint32_t>(static_cast<std::size_t>(repeats), 0))));
}

}  // namespace gridjudge
