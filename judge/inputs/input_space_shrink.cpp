#include "inputs/input_space.h"

namespace gridjudge {
namespace {

// Assumptions keep a shrunk input from becoming one that the solution was never meant for, such as an empty
// array. Those that the input already breaks were not meant for it either.
Constraints with_assumptions_that_hold(Constraints constraints, const std::vector<Assumption>& assumptions,
                                       const Value& input) {
    for (const Assumption& assumption : assumptions) {
        for (const std::string& rule : {assumption.text, assumption.lower_half}) {
            if (rule.empty()) break;
            Constraints narrower = constraints;
            narrower.add(assumption.method, {rule});
            if (narrower.check(input)) continue;
            constraints = std::move(narrower);
            break;
        }
    }
    return constraints;
}

// With the built-in generators, which need no compiling.
void search_small_inputs(const InputSpace& space, const Type& type, Shrinker& shrinker) {
    const auto is_above = [&](std::size_t elements) {
        return element_count(type, shrinker.best()) > elements && !shrinker.out_of_time();
    };
    if (!is_above(4)) return;
    for (const Enumeration& enumeration :
         space.enumerate({"small", GeneratorKind::Enumeration}, space.max_size()))
        shrinker.consider(enumeration.inputs);
    for (int size = 3; size <= 8 && is_above(16); ++size)
        shrinker.consider(space.draw({"default"}, 1, 0, 2000, size));
}

}  // namespace

wire::Bytes InputSpace::shrink(std::string_view input, const FirstFailing& first_failing,
                               const ShrinkEffort& effort) const {
    const auto first_valid_failing = [&](const Frames& candidates) -> std::optional<std::size_t> {
        if (!programs_.validator) return first_failing(candidates);
        const std::vector<bool> valid = validate(candidates);
        Frames offered;
        std::vector<std::size_t> indices;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (!valid[i]) continue;
            offered.add(candidates[i]);
            indices.push_back(i);
        }
        const std::optional<std::size_t> failing = first_failing(offered);
        return failing ? std::optional(indices[*failing]) : std::nullopt;
    };
    Value value = unpack(problem_.input, input);
    const Constraints constraints = with_assumptions_that_hold(problem_.constraints, assumptions_, value);
    Shrinker shrinker(problem_, constraints, first_valid_failing, std::move(value), effort.seconds);
    // A large input that has to stay large would use up the time, so the small ones get their turn first.
    const bool large = input.size() > 16 << 10;
    if (effort.search && large) search_small_inputs(*this, problem_.input, shrinker);
    shrinker.descend();
    if (effort.search && !large) search_small_inputs(*this, problem_.input, shrinker);
    if (effort.wander) shrinker.wander();
    return pack(problem_.input, shrinker.best());
}

}  // namespace gridjudge
