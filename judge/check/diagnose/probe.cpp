#include "check/diagnose/probe.h"

#include <algorithm>

#include "base/clock.h"
#include "base/hash.h"
#include "check/oracle/draws.h"

namespace gridjudge {
namespace {

// No one batch of candidates may take longer, however many of them hang.
constexpr double most_seconds_per_batch = 1;

// Where results are random.
constexpr int fresh_tries = 3;
constexpr int wrong_answers_in_a_row = 40;
constexpr int faults_in_a_row = 6;  // each costs a process

}  // namespace

Probe::Probe(const Specification& specification, Executable executable, Verdict verdict)
    : problem_(specification.problem),
      oracle_(specification.oracle),
      excuses_(specification, specification.scrutiny),
      forgives_overflow_(specification.forgives_overflow()),
      is_random_(specification.has_laws()),
      executable_(std::move(executable)),
      verdict_(verdict) {
    executable_.limits.rerun_timeouts = false;
}

void Probe::expect_ms(double ms) {
    executable_.limits.time_ms = std::min(executable_.limits.time_ms, 10 * ms + 20);
    executor_.reset();
}

void Probe::expect_small_input() {
    executable_.limits.time_ms = std::min(executable_.limits.time_ms, 700.0);
    executable_.limits.stack_mib = 256;
    executor_.reset();
}

bool Probe::is_sought(const Fault& fault) const {
    return inspects() ? !executable_.build->explain(fault, false).error.empty() : fault.verdict == verdict_;
}

bool Probe::is_forgiven(const Fault& fault) const {
    return forgives_overflow_ && inspects() && executable_.build->explain(fault, false).overflow;
}

bool Probe::shows_failure(const Observation& observation) const {
    return observation.reached && (observation.fault ? is_sought(*observation.fault) : observation.wrong);
}

// An input that has no known answer cannot show a wrong one.
Frames Probe::expected_answers(const Frames& inputs) {
    if (!answerer_) answerer_ = oracle_.answerer();
    return answerer_->try_answers(inputs);
}

bool Probe::rules_out_inputs() const {
    return oracle_.reference() != nullptr && oracle_.reference()->rules_out_inputs();
}

// A crash on an input that the reference cannot take either says nothing about the solution.
bool Probe::is_fair_fault(std::string_view input) {
    if (!oracle_.has_answers()) return true;
    Batch one{Frames::of(input), Frames::of("")};
    if (input.size() <= 4096 || rules_out_inputs()) {
        one.expected = expected_answers(one.inputs);
        if (one.expected[0].empty()) return false;
    }
    return !excuses_.cover_fault(one, 0);
}

Observation Probe::observe(const Frames& inputs, std::string_view expected) {
    Observation seen = observe_once(inputs, expected);
    for (int tries = 1; is_random_ && tries < fresh_tries && !shows_failure(seen); ++tries)
        seen = observe_once(inputs, expected);
    return seen;
}

Observation Probe::observe_once(const Frames& inputs, std::string_view expected) {
    const std::unique_ptr<Executor> fresh = executable_.build->start(executable_.limits, {});
    Outcome outcome = fresh->run_all(inputs);
    const std::size_t last = inputs.size() - 1;
    Observation seen{
        .fault = std::move(outcome.fault), .expected = wire::Bytes(expected), .prints = fresh->prints()};
    seen.answered = outcome.outputs.size();
    seen.reached = outcome.outputs.size() >= last || seen.fault->at_start;
    seen.ms = fresh->consumption().busy_seconds * 1e3;
    if (seen.fault) return seen;
    seen.actual = outcome.outputs[last];
    if (!compares()) return seen;
    if (expected.empty()) seen.expected = expected_answers(Frames::of(inputs[last]))[0];
    seen.wrong = !oracle_.accepts(inputs[last], seen.expected, seen.actual);
    excuses_.renew();
    if (seen.wrong && expected.empty())
        seen.wrong =
            !excuses_.cover_answer({Frames::of(inputs[last]), Frames::of(seen.expected)}, 0, seen.actual);
    return seen;
}

bool Probe::fails_steadily(std::string_view input) {
    if (!is_random_) return true;
    const Frames one = Frames::of(input);
    const Stopwatch clock;
    for (int runs = 0; runs < (compares() ? wrong_answers_in_a_row : faults_in_a_row); ++runs) {
        if (!first_failing_once(one)) return false;
        if (runs > 0 && clock.seconds() > most_seconds_per_batch) break;
    }
    return true;
}

std::optional<std::size_t> Probe::first_failing(const Frames& candidates) {
    if (!is_random_) return first_failing_once(candidates);
    const Stopwatch clock;
    for (std::size_t i = 0; i < candidates.size() && clock.seconds() < most_seconds_per_batch; ++i) {
        if (tried_.insert(hash_of(candidates[i])).second && fails_steadily(candidates[i])) return i;
    }
    return std::nullopt;
}

std::optional<std::size_t> Probe::first_failing_once(const Frames& candidates) {
    const Frames answers = compares() || rules_out_inputs() ? expected_answers(candidates) : Frames();
    Batch batch;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (rules_out_inputs() && answers[i].empty()) continue;
        batch.inputs.add(candidates[i]);
        if (compares()) batch.expected.add(answers[i]);
        places.push_back(i);
    }
    if (!executor_) executor_ = executable_.build->start(executable_.limits, {});
    excuses_.renew();
    const Stopwatch clock;
    for (std::size_t next = 0; next < batch.size() && clock.seconds() < most_seconds_per_batch;) {
        const Outcome outcome = executor_->run(batch.inputs, next, batch.size());
        const auto excuse = [&](std::size_t i) {
            // Runs in a row are all alike if the solution takes its seed from the clock.
            return (is_random_ && is_barely_skewed(problem_, batch.inputs[next + i], batch.expected[next + i],
                                                   outcome.outputs[i])) ||
                   excuses_.cover_answer(batch, next + i, outcome.outputs[i]);
        };
        if (const auto wrong =
                compares() ? oracle_.first_wrong(batch, next, outcome.outputs, excuse) : std::nullopt)
            return places[next + *wrong];
        next += outcome.outputs.size();
        if (!outcome.fault) continue;
        if (is_sought(*outcome.fault) && !is_forgiven(*outcome.fault) && is_fair_fault(batch.inputs[next]))
            return places[next];
        ++next;
    }
    return std::nullopt;
}

std::optional<std::size_t> Probe::first_failing_alone(const Frames& candidates, const Frames& before,
                                                      const Frames& after) {
    const Stopwatch clock;
    for (std::size_t i = 0; i < candidates.size() && clock.seconds() < most_seconds_per_batch; ++i) {
        if (rules_out_inputs() && expected_answers(Frames::of(candidates[i]))[0].empty()) continue;
        Frames inputs = before;
        inputs.add(candidates[i]);
        inputs.append(after);
        const Observation seen = observe(inputs);
        if (!shows_failure(seen) || (seen.fault && is_forgiven(*seen.fault))) continue;
        if (inputs.size() > 1 || fails_steadily(candidates[i])) return i;
    }
    return std::nullopt;
}

}  // namespace gridjudge
