#include "check/diagnose/minimise.h"

#include <algorithm>
#include <span>

#include "base/clock.h"
#include "check/oracle/draws.h"

namespace gridjudge {
namespace {

constexpr std::size_t most_shrunk_inputs = 8;

Frames shrink_sequence(const InputSpace& space, Probe& probe, const Frames& sequence, bool search,
                       double seconds) {
    const Stopwatch clock;
    if (sequence.size() == 1) {
        const auto in_one_process = [&](const Frames& candidates) { return probe.first_failing(candidates); };
        Frames shrunk =
            Frames::of(space.shrink(sequence[0], in_one_process, {seconds, search, !probe.inspects()}));
        // If it passes alone, earlier candidates' state misled the search.
        if (probe.shows_failure(probe.observe(shrunk))) return shrunk;
    }
    Frames current = sequence;
    std::size_t position = sequence.size();
    for (std::size_t left = std::min(sequence.size(), most_shrunk_inputs); left > 0; --left) {
        Frames before = current.between(0, --position);
        const Frames after = current.between(position + 1, current.size());
        const auto alone = [&](const Frames& candidates) {
            return probe.first_failing_alone(candidates, before, after);
        };
        const wire::Bytes shrunk =
            space.shrink(current[position], alone, {(seconds - clock.seconds()) / static_cast<double>(left)});
        before.add(shrunk);
        before.append(after);
        current = std::move(before);
    }
    return current;
}

void adopt_if_failing(Probe& probe, Frames sequence, Evidence& evidence) {
    if (sequence.bytes() == evidence.sequence.bytes()) return;
    Observation seen = probe.observe(sequence);
    if (!probe.shows_failure(seen)) return;
    evidence.sequence = std::move(sequence);
    evidence.seen = std::move(seen);
}

// All of it unless it is the calls of a design class, one of which can be blamed.
wire::Bytes input_up_to_wrong_call(const Specification& specification, const Evidence& evidence) {
    const Problem& problem = specification.problem;
    const Observation& seen = evidence.seen;
    if (!problem.harness.is_design() || seen.fault || problem.has_checker)
        return wire::Bytes(evidence.input());
    const wire::Bytes expected =
        specification.has_laws() ? judge_draws(problem, evidence.input(), seen.expected, seen.actual).right
                                 : seen.expected;
    const std::size_t wrong =
        first_wrong_call(problem.output, problem.comparison(), unpack(problem.output, expected),
                         unpack(problem.output, seen.actual));
    Value calls = unpack(problem.input, evidence.input());
    calls.items.resize(std::min(calls.items.size(), wrong + 1));
    return pack(problem.input, calls);
}

void cut_after_wrong_call(const Specification& specification, Probe& probe, Evidence& evidence) {
    const wire::Bytes cut = input_up_to_wrong_call(specification, evidence);
    if (cut == evidence.input()) return;
    Frames shorter = evidence.sequence.between(0, evidence.sequence.size() - 1);
    shorter.add(cut);
    if (specification.space.admits(shorter).back() && (shorter.size() > 1 || probe.fails_steadily(cut)))
        adopt_if_failing(probe, std::move(shorter), evidence);
}

// With a seed from the clock, a single draw is illegal in every run of this second, and may be legal in the
// next.
void add_draws_if_they_vary(const Specification& specification, Probe& probe, Evidence& evidence) {
    constexpr int spare_draws = 30;
    const Problem& problem = specification.problem;
    if (!specification.has_laws() || !problem.harness.is_design() || evidence.sequence.size() > 1 ||
        evidence.seen.fault)
        return;
    const DrawsVerdict draws =
        judge_draws(problem, evidence.input(), evidence.seen.expected, evidence.seen.actual);
    if (draws.skewed || draws.objection.empty()) return;
    const std::optional<wire::Bytes> longer =
        specification.space.with_more_draws(evidence.input(), spare_draws);
    if (!longer) return;
    Observation seen = probe.observe(Frames::of(*longer));
    if (!probe.shows_failure(seen)) return;
    const std::vector<Value> results = unpack(problem.output, seen.actual).items;
    const auto last = std::span(results).last(std::min<std::size_t>(results.size() - 1, spare_draws + 1));
    if (std::ranges::count(last, last.back()) == std::ssize(last)) return;
    evidence.sequence = Frames::of(*longer);
    evidence.seen = std::move(seen);
}

}  // namespace

bool outdraw_chance(const Specification& specification, Probe& probe, Evidence& evidence) {
    if (!specification.has_laws() || probe.fails_steadily(evidence.input())) return false;
    const wire::Bytes start = input_up_to_wrong_call(specification, evidence);
    for (const int more : {100, 1000, INT32_MAX}) {
        const std::optional<wire::Bytes> longer = specification.space.with_more_draws(start, more);
        if (!longer || (more != INT32_MAX && !probe.fails_steadily(*longer))) continue;
        adopt_if_failing(probe, Frames::of(*longer), evidence);
        if (evidence.input() == *longer) return true;
    }
    return false;
}

void minimise(const Specification& specification, Probe& probe, bool search, double seconds,
              Evidence& evidence) {
    const Stopwatch clock;
    probe.expect_ms(evidence.seen.ms);
    cut_after_wrong_call(specification, probe, evidence);
    adopt_if_failing(
        probe,
        shrink_sequence(specification.space, probe, evidence.sequence, search, seconds - clock.seconds()),
        evidence);
    cut_after_wrong_call(specification, probe, evidence);
    add_draws_if_they_vary(specification, probe, evidence);
}

}  // namespace gridjudge
