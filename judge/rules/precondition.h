// A rule that comparisons cannot express, written `name(X, ...)`. To add one, define `NAME_precondition` in
// rules/preconditions/NAME.cpp; the build finds it there.
//
// Every input is built within its `bounds`. Drawing then lets it `construct` X; drawing, mutating and
// shrinking `mend` what breaks it; and enumeration keeps what `holds` of what it lists.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "rules/domain.h"
#include "rules/evaluation.h"

namespace gridjudge {

class CallState;
class ExpressionReader;

// What a precondition is said of, in one input. The input may break any other rule.
struct Operands {
    const Rule& rule;  // its `left` is X, and its `right` is Y or the end of a range
    const Bindings& bindings;
    Value* sequence = nullptr;    // X; null where X is a scalar or runs over elements, as `grid[*][0]` does
    std::vector<Number> numbers;  // X's scalars, unless it has rows

    bool has_rows() const { return sequence != nullptr && !rule.left.type.is_flat(); }
};

// A worst case of a precondition's own, which becomes the generator `max_NAME`.
struct Shape {
    std::string_view name;
    int variations = 1;
};

// What kind of input is wanted.
struct Manner {
    Style style = Style::Any;
    std::string_view shape;       // of any of the problem's preconditions, or none
    std::uint64_t variation = 0;  // of the shape; 0 is its plainest form
    bool retry = false;           // this manner has failed once, so lengths should stay as they are
};

// What X is changed with.
struct Mending {
    Random& random;
    // The values that X's scalars may take, in one column of its rows or in general.
    std::function<Domain(std::optional<std::size_t> column)> domain;
    std::span<const Rule> rules;  // all that the input obeys, for preconditions that must agree on one X
    Manner manner;
    bool again = false;  // it was mended before, and is broken once more
    std::any memo;       // for the precondition's use, from one `words[i]` to the next

    // Gives a row new values, anywhere in their domains. False if it has none.
    bool redraw(Value& row) const;
};

// What became of the things that X numbers, such as nodes, when some were cut out.
struct Renumbering {
    Cell first = 0;
    std::vector<Cell> numbers;  // the new one for each old one from `first` on
    std::vector<bool> kept;     // for each of X's elements
};

// What a precondition says of the lengths of X's rows.
enum class RowLengths : std::uint8_t {
    Unspoken,
    Uneven,  // they differ by nature, so they are never assumed to be equal
    Built,   // likewise, and they are drawn as short as can be, since `construct` lengthens them
};

// Only `holds` and `mend` are required, or only `read` and `start`.
struct Precondition {
    // Reads the operands into the rule, and refuses those of the wrong type. Without it, they are sequences,
    // and `name(a, b)` is said of each.
    void (*read)(ExpressionReader& in, Rule& rule) = nullptr;

    bool (*holds)(const Operands& operands) = nullptr;
    // What is wrong, for a message: "edge 3 closes a cycle".
    std::string (*explain)(const Operands& operands) = nullptr;
    // Comparisons that follow from the rule among `rules`, if X's scalars may take so many different
    // `values`.
    std::vector<Rule> (*bounds)(const Rule& rule, std::span<const Rule> rules, Number values) = nullptr;
    RowLengths (*rows)(const Rule& rule) = nullptr;
    // Changes X's `numbers`, or else its rows, until it holds. It keeps what it can, so that a mutated or
    // shrunk input stays like the one it came from. False if there is no way.
    bool (*mend)(Operands& operands, Mending& mending) = nullptr;

    // May replace a random X with one that has more structure than mending would give it.
    void (*construct)(Operands& operands, Mending& mending) = nullptr;
    std::span<const Shape> shapes;
    // Without it, each of them suits every rule.
    bool (*has_shape)(const Rule& rule, const Shape& shape) = nullptr;

    // Sets X's scalars, or some of them, by a series of choices, and changes no length. Every X that holds is
    // given by one series, but for the values that it uses. False if these choices lead nowhere.
    bool (*enumerate)(Operands& operands, Mending& mending, const Shaping::Chooser& choose) = nullptr;
    std::string_view plural;  // of what it enumerates: "graphs"

    // How many things X numbers, and a way to take out those from `first` up to `last`. With `merge`, a
    // neighbour takes each one's place.
    std::size_t (*numbered)(const Operands& operands) = nullptr;
    std::optional<Renumbering> (*cut)(Operands& operands, std::span<const Rule> rules, bool merge,
                                      std::size_t first, std::size_t last) = nullptr;

    // For a rule that `follows_calls` of a design class, from the first.
    std::unique_ptr<CallState> (*start)(const Rule& rule) = nullptr;
};

using Preconditions = std::map<std::string, const Precondition*>;
Preconditions& preconditions();

// At `bindings.index`; nothing if X does not exist there.
std::optional<Operands> operands_of(const Rule& rule, const Bindings& bindings);

// Writes `numbers` back to the input, in which X must be a place.
void store_numbers(const Operands& operands);

// Orders sequences of this type like words in a dictionary.
bool sorts_before(const Type& type, const Value& a, const Value& b);

// Whether one of `rules` says the precondition of this name of `x`.
bool is_said_of(std::span<const Rule> rules, const std::string& name, const Expression& x);

// The test by which one of `rules` holds column `left` of each of the rows to column `right`.
std::optional<Rule::Test> column_test(std::span<const Rule> rules, const Expression& rows, int left,
                                      int right);

}  // namespace gridjudge
