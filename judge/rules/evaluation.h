// Applying rules to values.
#pragma once

#include <array>
#include <span>

#include "rules/rule.h"

namespace gridjudge {

// An allowance of steps, which bounds the making of an input without a clock, so that a seed repeats.
class Work {
public:
    struct Exhausted {};

    explicit Work(std::size_t steps) : left_(steps) {}

    void grant(std::size_t steps) { left_ += steps; }
    // Throws Exhausted.
    void spend(std::size_t steps) {
        if (steps > left_) throw Exhausted();
        left_ -= steps;
    }

private:
    std::size_t left_;
};

// What the names in a scope stand for, and where its loops are.
struct Bindings {
    std::span<const Value> inherited;  // the constructor's arguments
    std::span<const Value> own;
    std::size_t calls = 0;
    std::array<std::size_t, max_loops> index{};
    Work* work = nullptr;  // if given, loops and preconditions spend from it

    void spend(std::size_t steps) const {
        if (work != nullptr) work->spend(steps);
    }

    const Value& parameter(std::size_t slot) const {
        return slot < inherited.size() ? inherited[slot] : own[slot - inherited.size()];
    }
};

// For one call of a design-class input.
inline Bindings call_bindings(const Value& input, std::size_t call) {
    return {call > 0 ? input.items[0].items : std::span<const Value>{}, input.items[call].items,
            input.items.size() - 1};
}

// NaN for an element that does not exist, and after a division by zero.
Number evaluate(const Expression& expression, const Bindings& bindings);

// SIZE_MAX where the index is none.
std::size_t index_value(const Expression& index, const Bindings& bindings);

// The sequence, or the scalar, that a place names; null if it does not exist.
const Value* find_sequence(const Expression& place, const Bindings& bindings);
const Cell* find_cell(const Expression& place, const Bindings& bindings);

// Whether two numbers pass a comparison, or `left` is in the rule's set.
bool passes(const Rule& rule, Number left, Number right);

// Inside a loop, a rule holds for elements that do not exist. After false, `bindings.index` is where it
// broke.
bool holds(const Rule& rule, Bindings& bindings);

// Whether it holds at `bindings.index` alone.
bool holds_here(const Rule& rule, const Bindings& bindings);

// Calls `visit` with `bindings.index` at each combination of the loops' indices, until it returns false.
template <class Visit>
bool for_each_index(std::span<const Loop> loops, Bindings& bindings, const Visit& visit) {
    if (loops.empty()) return visit();
    const Value* sequence = find_sequence(loops.front().sequence, bindings);
    const std::size_t count = sequence != nullptr ? sequence->size() : 0;
    bindings.spend(count);
    for (std::size_t i = 0; i < count; ++i) {
        bindings.index[loops.front().slot] = i;
        if (!(loops.size() == 1 ? visit() : for_each_index(loops.subspan(1), bindings, visit))) return false;
    }
    return true;
}

}  // namespace gridjudge
