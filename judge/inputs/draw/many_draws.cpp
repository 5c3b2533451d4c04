#include "inputs/draw/many_draws.h"

#include <algorithm>

#include "rules/calls/history.h"

namespace gridjudge {
namespace {

// More would show little more, and slow down a solution that seeds an engine for each.
constexpr std::size_t most_design_draws = 20'000;

// The call that lets a method's law start afresh, if it has one that takes no arguments.
std::optional<Value> fresh_start(const laws::Plan& plan, const laws::Method& method) {
    const std::size_t reset = method.law == laws::LawKind::NewCell ? method.operands[2].index : 0;
    if (reset == 0 || !plan.methods[reset].parameters.empty()) return std::nullopt;
    return Value{static_cast<Cell>(reset)};
}

bool repeat_last_draw(const laws::Plan& plan, const Constraints& constraints, std::size_t calls,
                      std::size_t stretch, std::vector<Value>& made) {
    const auto method_of = [&](const Value& call) -> const laws::Method& {
        return plan.methods[static_cast<std::size_t>(call.scalar)];
    };
    while (!made.empty() && !method_of(made.back()).law) made.pop_back();
    if (made.empty()) return false;
    const Value draw = made.back();
    const std::optional<Value> reset = fresh_start(plan, method_of(draw));
    History history(constraints.scopes());
    for (const Value& call : made) history.record(call);
    for (std::size_t drawn = 1; made.size() <= calls;) {
        const bool draws = history.broken_by(draw) == nullptr && (!reset || drawn < stretch);
        if (!draws && (!reset || drawn == 0)) break;
        drawn = draws ? drawn + 1 : 0;
        history.record(made.emplace_back(draws ? draw : *reset));
    }
    return true;
}

}  // namespace

int most_calls(const Harness& harness, const Skeleton& skeleton) {
    const Model& model = skeleton.models().front();
    const std::size_t count = harness.is_design() ? Model::calls : model.scalars_of(harness.wiring().repeats);
    return static_cast<int>(std::clamp<Number>(model.ranges()[count].high, 0, 1'000'000));
}

std::size_t calls_in(const Harness& harness, const Value& input) {
    return harness.is_design() ? input.items.size() - 1
                               : static_cast<std::size_t>(input.items[harness.wiring().repeats].scalar);
}

bool add_draws(const Harness& harness, const Constraints& constraints, std::size_t calls, std::size_t stretch,
               Value& input) {
    if (harness.is_design()) calls = std::min(calls, most_design_draws);
    for (; calls > calls_in(harness, input); calls /= 2) {
        Value longer = input;
        if (!harness.is_design()) {
            longer.items[harness.wiring().repeats].scalar = static_cast<Cell>(calls);
        } else if (!repeat_last_draw(*harness.random_plan(), constraints, calls, stretch, longer.items)) {
            return false;
        }
        if (constraints.check(longer)) continue;
        input = std::move(longer);
        return true;
    }
    return false;
}

Drawn draw_many_draws(const Harness& harness, const Constraints& constraints, const Skeleton& skeleton,
                      Random& random, int size, Value& input) {
    const auto calls = static_cast<std::size_t>(std::min(size, most_calls(harness, skeleton)));
    Drawn drawn;
    for (int tries = 0; tries < 8; ++tries) {
        const int state = std::min(size, random.pick({3, 4, 4, 5, 6, 8, 12, 24}));
        const auto stretch = random.pick<std::size_t>({1, 2, 3, SIZE_MAX});
        drawn = draw_input(skeleton, random, {}, state, input);
        if (!drawn || calls_in(harness, input) >= calls ||
            add_draws(harness, constraints, calls, stretch, input))
            break;
    }
    return drawn;
}

}  // namespace gridjudge
