// The rules that a problem's inputs obey.
//
//   1 <= m, n <= 10^5        chains of < <= == != >= >; comma lists distribute
//   m == grid.length         a new name is defined; `n == grid[*].length` also makes the rows equally long
//   0 <= nums[i] < 2^31      an index that is `*` or an unknown name means every element; within one
//   e[i][0] != e[i][1]       comparison the same name is the same element
//   k <= min(n * n / 2, 9)   + - * / % ^, abs(a), min(a, b), max(a, b); / and % round down
//   sum(w[*].length) <= 99   sum(X), min(X), max(X) and count(X, value) range over X's elements
//   s in {'a'..'z', ' '}     sets of numbers, characters, ranges or strings; `X in 'a'..'z'`; for a sequence
//                            X this speaks of every scalar in it
//   name(X)                  one of rules/preconditions/, said of a sequence; name(grid[*][*]) takes all the
//                            scalars named as one sequence
//
// A list's or tree's `.length` counts nodes and `[*]` is their values. In a design class, `calls` is the
// number of calls after the constructor, and a method's rules may name the constructor's parameters.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rule.h"
#include "value/harness.h"
#include "value/value.h"

namespace gridjudge {

struct Violation {
    // The value most to blame: `argument[indexes[0]][indexes[1]]`, which need not exist. In a design class it
    // is a call's entry in the argument lists, which are argument 1.
    std::size_t argument = 0;
    std::vector<std::size_t> indexes;
    std::string message;  // "grid[0][2] is 7, which breaks `grid[*][*] in {0, 1, 2}`"
};

class Constraints {
public:
    // Thrown by add(): `index` is the faulty text, and `offset` a byte in it.
    struct Fault {
        std::size_t index;
        std::size_t offset;
        std::string message;
    };

    Constraints() = default;
    explicit Constraints(const Harness& harness);

    // Adds rules to the method with this index; 0 is the only method, or the constructor. Names may be used
    // before the text that defines them.
    void add(std::size_t method, const std::vector<std::string>& texts);

    // Adds rules from the command line, each to every method that has its names.
    void add_where(const std::vector<std::string>& texts);

    std::optional<Violation> check(const Value& input) const;

    // Whether a packed input obeys the rules. `scratch` keeps its memory from one call to the next.
    bool admits(std::string_view packed, Value& scratch) const;

    const Type& input() const { return input_; }
    const std::vector<Scope>& scopes() const { return scopes_; }

private:
    Type input_;
    std::vector<Scope> scopes_;
};

}  // namespace gridjudge
