#include "check/reduce.h"

#include <algorithm>

#include "inputs/shrink/shrink.h"

namespace gridjudge {
namespace {

// Default ranges keep a shrunk input from becoming one that the solution was never meant for, such as an
// empty array. Those that the input already breaks were not meant for it either.
Constraints constraints_for(const Suite& suite, const Value& input) {
    Constraints constraints = suite.problem().constraints;
    for (const Assumption& assumption : suite.inputs().assumptions()) {
        Constraints narrower = constraints;
        narrower.add(assumption.method, {assumption.text});
        if (!narrower.check(input)) {
            constraints = std::move(narrower);
        } else if (const std::size_t upper = assumption.text.rfind(" <= ");
                   upper != assumption.text.find(" <= ")) {
            narrower = constraints;
            narrower.add(assumption.method, {assumption.text.substr(0, upper)});
            if (!narrower.check(input)) constraints = std::move(narrower);
        }
    }
    return constraints;
}

void search_small_inputs(const Suite& suite, Shrinker& shrinker) {
    const Inputs& inputs = suite.inputs();
    // The built-in generators need no compiling.
    const Generator small{"small", GeneratorKind::Enumeration};
    if (element_count(suite.problem().input, shrinker.best()) <= 4 || shrinker.out_of_time()) return;
    for (const Enumeration& enumeration : inputs.enumerate(small, inputs.max_size()))
        shrinker.consider(enumeration.inputs);
    for (int size = 3;
         size <= 8 && element_count(suite.problem().input, shrinker.best()) > 16 && !shrinker.out_of_time();
         ++size) {
        shrinker.consider(inputs.draw({"default"}, 1, 0, 2000, size));
    }
}

wire::Bytes shrink_input(const Suite& suite, std::string_view input, FirstFailing first_failing, bool search,
                         bool wander, double seconds) {
    const Type& type = suite.problem().input;
    Value value = unpack(type, input);
    const Constraints constraints = constraints_for(suite, value);
    Shrinker shrinker(suite.problem(), constraints, std::move(first_failing), std::move(value), seconds);
    // A large input that has to stay large would use up the time, so the small ones get their turn first.
    const bool large = input.size() > 16 << 10;
    if (search && large) search_small_inputs(suite, shrinker);
    shrinker.descend();
    if (search && !large) search_small_inputs(suite, shrinker);
    if (wander) shrinker.wander();
    return pack(type, shrinker.best());
}

}  // namespace

std::optional<Frames> find_failing_sequence(Probe& probe, const Hit& hit, double seconds) {
    const Stopwatch clock;
    Frames earlier;
    for (const auto& batch : hit.history) earlier.append(batch->inputs);
    earlier.append(hit.batch->inputs.between(0, hit.index));
    const auto with_hit = [&](Frames inputs) {
        inputs.add(hit.input());
        return inputs;
    };
    const auto fails = [&](const Frames& inputs) {
        return probe.shows_failure(probe.observe(with_hit(inputs), hit.batch->expected[hit.index]));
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
             first < earlier.size() && earlier.size() > 1 && clock.seconds() < seconds;) {
            Frames fewer = earlier.between(0, first);
            fewer.append(earlier.between(std::min(first + stretch, earlier.size()), earlier.size()));
            if (fails(fewer)) {
                earlier = std::move(fewer);
            } else {
                first += stretch;
            }
        }
    }
    return with_hit(earlier);
}

Frames shrink_sequence(const Suite& suite, Probe& probe, const Frames& sequence, bool search,
                       double seconds) {
    const Stopwatch clock;
    if (sequence.size() == 1) {
        const auto in_one_process = [&](const Frames& candidates) { return probe.first_failing(candidates); };
        Frames shrunk;
        shrunk.add(
            shrink_input(suite, sequence[0], in_one_process, search, probe.build() == Build::Fast, seconds));
        // If it passes alone, earlier candidates' state misled the search.
        if (probe.shows_failure(probe.observe(shrunk))) return shrunk;
    }
    Frames current = sequence;
    for (std::size_t i = std::min<std::size_t>(sequence.size(), 8); i > 0; --i) {
        const std::size_t position = sequence.size() - std::min<std::size_t>(sequence.size(), 8) + i - 1;
        Frames before = current.between(0, position);
        const Frames after = current.between(position + 1, current.size());
        const auto alone = [&](const Frames& candidates) {
            return probe.first_failing_alone(candidates, before, after);
        };
        const wire::Bytes shrunk = shrink_input(suite, current[position], alone, false, false,
                                                (seconds - clock.seconds()) / static_cast<double>(i));
        before.add(shrunk);
        before.append(after);
        current = std::move(before);
    }
    return current;
}

}  // namespace gridjudge
