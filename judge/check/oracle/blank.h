// The values by which a solution says that there is no answer.
#pragma once

#include "value/value.h"

namespace gridjudge {

enum class Blank : std::uint8_t {
    No,
    Empty,     // sequence, list or tree
    MinusOne,  // alone, or in every cell
    Zeros,     // in every cell
    Infinity,  // the greatest or the least number of its type, or a usual stand-in for it
    Zero,      // alone, which is far more often a real answer
};

Blank blank_of(const Type& type, const Value& answer);

// Whether the input has a negative or an extreme number, from which a real answer may come to look blank.
bool may_look_blank(const Type& type, Value input);

}  // namespace gridjudge
