// Whether an answer matches the expected one.
#pragma once

#include "value/value.h"

namespace gridjudge {

enum class Compare : std::uint8_t {
    Exact,
    AnyOrder,      // the outermost sequence may be permuted
    AnyOrderDeep,  // so may every sequence inside it, except strings
    Float,         // doubles may differ by 1e-5, absolutely or relatively
};

// For a design class the mode applies to each call's result.
bool same_answer(const Type& type, Compare mode, const Value& expected, const Value& actual);

// The index of the first call of a design class whose results differ, or the number of calls if none does.
std::size_t first_wrong_call(const Type& type, Compare mode, const Value& expected, const Value& actual);

}  // namespace gridjudge
