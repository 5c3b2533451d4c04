#include "check/diagnose/confirm.h"

#include <bit>

#include "base/clock.h"
#include "base/error.h"
#include "check/oracle/draws.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

constexpr double sequence_seconds = 3;

// The earlier inputs that the case needs in order to fail, followed by its own. Nothing if it does not fail
// again.
std::optional<Frames> find_failing_sequence(Probe& probe, const FailedCase& failed) {
    const Stopwatch clock;
    Frames earlier;
    for (const auto& batch : failed.history) earlier.append(batch->inputs);
    earlier.append(failed.batch->inputs.between(0, failed.index));
    const auto with_last = [&](Frames inputs) {
        inputs.add(failed.input());
        return inputs;
    };
    const auto fails = [&](const Frames& inputs) {
        return probe.shows_failure(probe.observe(with_last(inputs), failed.expected()));
    };

    for (std::size_t count = 1;; count *= 8) {
        Frames latest = earlier.between(earlier.size() - std::min(count, earlier.size()), earlier.size());
        if (fails(latest)) {
            earlier = std::move(latest);
            break;
        }
        if (count >= earlier.size()) return std::nullopt;
    }
    for (std::size_t stretch = std::bit_floor(earlier.size()); stretch > 0; stretch /= 2) {
        for (std::size_t first = 0;
             first < earlier.size() && earlier.size() > 1 && clock.seconds() < sequence_seconds;) {
            Frames fewer = earlier.between(0, first);
            fewer.append(earlier.between(std::min(first + stretch, earlier.size()), earlier.size()));
            if (fails(fewer)) {
                earlier = std::move(fewer);
            } else {
                first += stretch;
            }
        }
    }
    return with_last(earlier);
}

}  // namespace

void confirm_expected(const Specification& specification, const FailedCase& failed, bool is_reference,
                      Evidence& evidence) {
    const Oracle& oracle = specification.oracle;
    const wire::Bytes answer = oracle.answer_alone(failed.input());
    evidence.oracle_agrees = answer.empty() ? oracle.has_answers() || specification.has_laws()
                                            : oracle.accepts(failed.input(), failed.expected(), answer);
    if (evidence.oracle_agrees || answer.empty() || is_reference) return;
    // Then the reference may well choose otherwise than the case does, or than it did before.
    if (specification.lacks_checker()) return;
    if (!failed.batch->from_file) {
        throw JudgeError(
            "the reference {} gives different answers to the same input ({}); does it keep state between "
            "calls?",
            oracle.name(), failed.origin().text());
    }
    const Type& type = specification.problem.output;
    evidence.remarks.push_back(
        fmt::format("the reference does not give this case's expected output either: it returns {}",
                    format_answer(type, unpack(type, answer)).substr(0, 200)));
}

bool confirm_failure(const Specification& specification, Probe& probe, const FailedCase& failed,
                     Evidence& evidence) {
    Observation seen = probe.observe(evidence.sequence, failed.expected());
    if (!probe.shows_failure(seen)) {
        // A slight skew shows in some runs only, so luck would blame earlier inputs for it.
        const bool skewed =
            specification.has_laws() && !failed.fault &&
            judge_draws(specification.problem, failed.input(), failed.expected(), failed.actual).skewed;
        std::optional<Frames> sequence = skewed ? std::nullopt : find_failing_sequence(probe, failed);
        if (sequence) seen = probe.observe(*sequence, failed.expected());
        evidence.repeats = probe.shows_failure(seen);
        if (!evidence.repeats) return false;
        evidence.sequence = std::move(*sequence);
    }
    evidence.seen = std::move(seen);
    return true;
}

}  // namespace gridjudge
