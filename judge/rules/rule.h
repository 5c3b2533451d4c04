// Constraints in parsed form.
#pragma once

#include <any>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "value/value.h"

namespace gridjudge {

// Holds every 64-bit integer and every double exactly.
using Number = long double;

struct Loop;
struct Precondition;

// How many indices may run at once in one rule.
inline constexpr std::size_t max_loops = 8;

struct Expression {
    enum class Op : std::uint8_t {
        Constant,
        Calls,      // the number of calls
        Every,      // the index that runs over every element; `slot` tells such indices apart
        Parameter,  // parameter number `slot`; in a method's scope the constructor's come first
        Index,      // operands[0][operands[1]]
        Length,
        Add,
        Subtract,
        Multiply,
        Divide,
        Modulo,
        Power,
        Min,
        Max,
        Abs,
        Sum,  // these four range over the Every indices inside operands[0]
        Least,
        Greatest,
        Count,
    };

    Op op = Op::Constant;
    Number constant = 0;
    std::size_t slot = 0;
    std::vector<Expression> operands;
    Type type = Type::of(Kind::Long);
    std::vector<Loop> loops;  // of Sum, Least, Greatest and Count

    bool is_place() const { return op == Op::Parameter || op == Op::Index; }
    bool is_aggregate() const { return op >= Op::Sum; }
};

struct Range {
    Number low = 0;
    Number high = 0;
};

// An Every index and the sequence that it runs over.
struct Loop {
    std::size_t slot = 0;
    Expression sequence;
};

// From which of a rule's loops inwards one side runs over a sequence while the other stays as it is.
struct Sweep {
    std::size_t loop = 0;
    bool on_left = true;
};

// One comparison, membership or precondition; a constraint's text gives one or more.
struct Rule {
    enum class Test : std::uint8_t { Less, LessEqual, Equal, NotEqual, In, InWords, Named };

    Test test = Test::Equal;
    Expression left;
    Expression right;                            // for comparisons, and some preconditions
    std::vector<Range> set;                      // for In
    std::vector<std::vector<Cell>> words;        // for InWords
    const Precondition* precondition = nullptr;  // for Named
    Expression from;                             // for Named: a range is from here to `right`
    std::any details;                            // for Named: whatever else the precondition has read
    bool follows_calls = false;  // for Named: a History applies it, and it holds of any call alone
    std::vector<Loop> gathered;  // for Named: the loops over which `left` makes a sequence
    std::vector<Loop> loops;     // outermost first
    std::string text;            // the constraint as written
    std::optional<Sweep> sweep;
};

// `sequence[index]`.
Expression element_of(Expression sequence, Expression index);

// The parameter at the root of a place such as `grid[x][y]`.
std::size_t root_parameter(const Expression& place);

bool same_expression(const Expression& a, const Expression& b);

// Text that is the same for the same expression, and otherwise differs.
std::string expression_key(const Expression& expression);

// A number or a scalar's value as a Number, and back.
inline Number to_number(Kind kind, Cell cell) {
    return kind == Kind::Double ? static_cast<Number>(to_double(cell)) : static_cast<Number>(cell);
}
inline Cell to_cell(Kind kind, Number number) {
    return kind == Kind::Double ? from_double(static_cast<double>(number)) : static_cast<Cell>(number);
}

// The rules of one method, or of a constructor.
struct Scope {
    std::vector<Type> parameters;
    std::size_t inherited = 0;  // how many of the parameters are the constructor's
    std::vector<Type> methods;  // of a design class: each one's named Tuple, the constructor first
    std::size_t method = 0;     // which of them this is
    std::map<std::string, Expression> names;
    std::vector<Rule> rules;
};

}  // namespace gridjudge
