// Constraints in parsed form.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "value/value.h"

namespace gridjudge {

// Holds every 64-bit integer and every double exactly.
using Number = long double;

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

    bool is_place() const { return op == Op::Parameter || op == Op::Index; }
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

// One comparison, membership or property; a constraint's text gives one or more.
struct Rule {
    enum class Test : std::uint8_t { Less, LessEqual, Equal, NotEqual, In, InWords, Unique, Sorted };

    Test test = Test::Equal;
    Expression left;
    Expression right;                      // for comparisons
    std::vector<Range> set;                // for In
    std::vector<std::vector<Cell>> words;  // for InWords
    std::vector<Loop> loops;               // outermost first
    std::string text;                      // the constraint as written
};

// The rules of one method, or of a constructor.
struct Scope {
    std::vector<Type> parameters;
    std::size_t inherited = 0;  // how many of the parameters are the constructor's
    std::map<std::string, Expression> names;
    std::vector<Rule> rules;
};

}  // namespace gridjudge
