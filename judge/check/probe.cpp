#include "check/probe.h"

#include "base/clock.h"

namespace gridjudge {
namespace {

// No one batch of candidates may take longer, however many of them hang.
constexpr double most_seconds_per_batch = 1;

}  // namespace

Probe::Probe(const Contestant& contestant, Build build, Verdict verdict)
    : contestant_(contestant), build_(build), verdict_(verdict), limits_(contestant.limits(build)) {
    limits_.rerun_timeouts = false;
}

void Probe::expect_ms(double ms) {
    limits_.time_ms = std::min(limits_.time_ms, 10 * ms + 20);
    runner_.reset();
}

void Probe::expect_small_input() {
    limits_.time_ms = std::min(limits_.time_ms, 700.0);
    limits_.stack_mib = 256;
    runner_.reset();
}

bool Probe::is_sought(const Fault& fault) const {
    if (build_ == Build::Fast) return fault.verdict == verdict_;
    return !contestant_.crash_report(fault, false).undefined_behaviour.empty();
}

bool Probe::shows_failure(const Observation& observation) const {
    return observation.reached && (observation.fault ? is_sought(*observation.fault) : observation.wrong);
}

// An input on which the reference fails has no known answer, and so cannot show a wrong one.
Frames Probe::reference_answers(const Frames& inputs) {
    const Reference* reference = contestant_.suite().reference();
    if (reference != nullptr && !reference_) reference_ = reference->runner();
    Frames answers;
    for (const Stopwatch clock; reference != nullptr && answers.size() < inputs.size() &&
                                clock.seconds() < most_seconds_per_batch;) {
        const Outcome outcome = reference_->run(inputs, answers.size(), inputs.size());
        answers.append(outcome.outputs);
        if (outcome.fault) answers.add("");
    }
    while (answers.size() < inputs.size()) answers.add("");
    return answers;
}

Observation Probe::observe(const Frames& inputs, std::string_view expected) {
    Runner runner = contestant_.runner(build_, limits_);
    Outcome outcome = runner.run_all(inputs);
    const std::size_t last = inputs.size() - 1;
    Observation seen{
        .fault = std::move(outcome.fault), .expected = wire::Bytes(expected), .prints = runner.prints()};
    seen.reached = outcome.outputs.size() >= last || seen.fault->at_start;
    seen.ms = runner.busy_seconds() * 1e3;
    if (seen.fault) return seen;
    seen.actual = outcome.outputs[last];
    if (build_ != Build::Fast || verdict_ != Verdict::WA) return seen;
    if (expected.empty()) seen.expected = reference_answers(inputs.between(last, last + 1))[0];
    seen.wrong = !contestant_.suite().accepts(inputs[last], seen.expected, seen.actual);
    return seen;
}

std::optional<std::size_t> Probe::first_failing(const Frames& candidates) {
    const Suite& suite = contestant_.suite();
    const std::vector<bool> valid = suite.inputs().validator().decide(candidates);
    Batch batch;
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (!valid[i]) continue;
        batch.inputs.add(candidates[i]);
        indices.push_back(i);
    }
    const bool compare = build_ == Build::Fast && verdict_ == Verdict::WA;
    if (compare) batch.expected = reference_answers(batch.inputs);
    if (!runner_) runner_ = contestant_.runner(build_, limits_);
    const Stopwatch clock;
    for (std::size_t next = 0; next < batch.size() && clock.seconds() < most_seconds_per_batch;) {
        const Outcome outcome = runner_->run(batch.inputs, next, batch.size());
        if (const auto wrong = compare ? suite.first_wrong(batch, next, outcome.outputs) : std::nullopt)
            return indices[next + *wrong];
        next += outcome.outputs.size();
        if (!outcome.fault) continue;
        // A crash on an input that the reference cannot take either says nothing about the solution.
        const bool fair = !is_sought(*outcome.fault) || suite.reference() == nullptr ||
                          batch.inputs[next].size() > 4096 ||
                          !reference_answers(batch.inputs.between(next, next + 1))[0].empty();
        if (fair && is_sought(*outcome.fault)) return indices[next];
        ++next;
    }
    return std::nullopt;
}

std::optional<std::size_t> Probe::first_failing_alone(const Frames& candidates, const Frames& before,
                                                      const Frames& after) {
    const std::vector<bool> valid = contestant_.suite().inputs().validator().decide(candidates);
    const Stopwatch clock;
    for (std::size_t i = 0; i < candidates.size() && clock.seconds() < most_seconds_per_batch; ++i) {
        Frames inputs = before;
        inputs.add(candidates[i]);
        inputs.append(after);
        if (valid[i] && shows_failure(observe(inputs))) return i;
    }
    return std::nullopt;
}

}  // namespace gridjudge
