// A rule that comparisons cannot express, written `name(X)` or `name(X, Y)`. To add one, define
// `NAME_precondition` in rules/preconditions/NAME.cpp; the build finds it there.
//
// Every input is built within its `bounds`. Drawing, mutating and shrinking then `mend` what breaks it, and
// enumeration keeps what `holds`.
#pragma once

#include <functional>
#include <optional>

#include "rules/domain.h"
#include "rules/evaluation.h"

namespace gridjudge {

// What a precondition is said of, in one input. The input may break any other rule.
struct Operands {
    const Rule& rule;  // its `left` is X, and its `right` is Y
    const Bindings& bindings;
    Value* sequence = nullptr;    // X; null where X runs over scalars, as `grid[*][0]` does
    std::vector<Number> numbers;  // X's scalars, unless it has rows

    bool has_rows() const { return sequence != nullptr && !rule.left.type.is_flat(); }
};

// Where X's new values come from.
struct Mending {
    Random& random;
    // The values that X's scalars may take, in one column of its rows or in general.
    std::function<Domain(std::optional<std::size_t> column)> domain;
    Style style = Style::Any;
    bool again = false;  // it was mended before, and is broken once more

    // Gives a row new values, anywhere in their domains. False if it has none.
    bool redraw(Value& row) const;
};

// Only `holds` and `mend` are required.
struct Precondition {
    // Without Y, `name(a, b)` is said of each.
    bool takes_y = false;
    // What a rule's X and Y should have been, such as "a list of edges"; empty if their types will do.
    std::string_view (*expects)(const Rule& rule) = nullptr;

    bool (*holds)(const Operands& operands);
    // What is wrong, for a message: "edge 3 closes a cycle".
    std::string (*explain)(const Operands& operands) = nullptr;
    // Comparisons that follow from the rule, if X's scalars may take so many different `values`.
    std::vector<Rule> (*bounds)(const Rule& rule, Number values) = nullptr;
    // Changes X's `numbers`, or else its rows, until it holds. It keeps what it can, so that a mutated or
    // shrunk input stays like the one it came from. False if there is no way.
    bool (*mend)(Operands& operands, const Mending& mending);
};

using Preconditions = std::map<std::string, const Precondition*>;
Preconditions& preconditions();

// At `bindings.index`; nothing if X does not exist there.
std::optional<Operands> operands_of(const Rule& rule, const Bindings& bindings);

// Writes `numbers` back to the input, in which X must be a place.
void store_numbers(const Operands& operands);

// Orders sequences of this type like words in a dictionary.
bool sorts_before(const Type& type, const Value& a, const Value& b);

}  // namespace gridjudge
