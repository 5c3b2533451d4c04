#include "check/oracle/blank.h"

#include <algorithm>

#include "inputs/shrink/cells.h"

namespace gridjudge {
namespace {

bool is_integer(const Type& type) {
    return type.kind == Kind::Int || type.kind == Kind::Long;
}

bool stands_for_infinity(Cell number) {
    for (const Cell infinity : {Cell{INT32_MAX}, Cell{INT32_MAX / 2}, Cell{INT64_MAX}, Cell{0x3f3f3f3f}}) {
        if (number == infinity || number == -infinity - 1) return true;
    }
    return false;
}

}  // namespace

Blank blank_of(const Type& type, const Value& answer) {
    if (is_integer(type)) {
        if (answer.scalar == -1) return Blank::MinusOne;
        return answer.scalar == 0                   ? Blank::Zero
               : stands_for_infinity(answer.scalar) ? Blank::Infinity
                                                    : Blank::No;
    }
    if (!type.is_sequence()) return Blank::No;
    if (answer.size() == 0) return Blank::Empty;
    if (type.kind != Kind::Vector || !is_integer(type.element())) return Blank::No;
    const auto is_all = [&](Cell number) {
        return std::ranges::count(answer.cells, number) == std::ssize(answer.cells);
    };
    return is_all(-1) ? Blank::MinusOne : is_all(0) && answer.size() > 1 ? Blank::Zeros : Blank::No;
}

bool may_look_blank(const Type& type, Value input) {
    return std::ranges::any_of(cells_of(type, input), [](const CellPlace& place) {
        return place.kind != Kind::Double && (*place.cell < 0 || stands_for_infinity(*place.cell));
    });
}

}  // namespace gridjudge
