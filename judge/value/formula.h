// What a provided function computes. Each language translates it; numbers have 64 bits, and true is 1.
#pragma once

#include "value/type.h"

namespace gridjudge {

struct Formula {
    enum class Op : std::uint8_t {
        Constant,
        Input,      // the case's value `number`, as it was before the call
        Parameter,  // the function's own parameter `number`
        Counter,    // of the enclosing Sum
        Index,      // operands[0][operands[1]]; there is no value outside the sequence
        Length,
        Add,
        Subtract,
        Multiply,
        Divide,  // these two round down
        Modulo,
        Less,
        LessEqual,
        Equal,  // of sequences too
        NotEqual,
        And,  // these three evaluate only what they need
        Or,
        Choose,  // if operands[0] then operands[1] else operands[2]
        Abs,
        Min,
        Max,
        Count,   // how many elements of operands[0] equal operands[1]
        Sum,     // of operands[1], with the Counter from 0 up to operands[0]
        Random,  // uniform from operands[0] to operands[1]
    };

    Op op = Op::Constant;
    std::int64_t number = 0;
    std::vector<Formula> operands;
    Type type = Type::of(Kind::Long);  // any integer stands as Long

    bool reads_input(std::size_t input) const {
        bool reads = op == Op::Input && number == static_cast<std::int64_t>(input);
        for (const Formula& operand : operands) reads = reads || operand.reads_input(input);
        return reads;
    }
};

}  // namespace gridjudge
