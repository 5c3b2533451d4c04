// Whether an answer matches the expected one.
#pragma once

#include <string_view>

#include "value/value.h"

namespace gridjudge {

enum class Compare : std::uint8_t {
    Exact,
    AnyOrder,      // the outermost sequence may be permuted
    AnyOrderDeep,  // so may every sequence inside it, except strings
    Float,         // doubles may differ by a tolerance, absolutely or relatively
};

inline constexpr double usual_tolerance = 1e-5;

struct Comparison {
    // NOLINTNEXTLINE(google-explicit-constructor): most modes need no tolerance
    Comparison(Compare how, double within = usual_tolerance) : mode(how), tolerance(within) {}

    Compare mode;
    double tolerance;
};

// The wire::Layout by which answers of this type are compared. For a design class the mode applies to each
// call's result.
std::string answer_layout(const Type& type, Compare mode);

bool same_packed_answer(const Type& type, Comparison by, std::string_view expected, std::string_view actual);
bool same_answer(const Type& type, Comparison by, const Value& expected, const Value& actual);

// The index of the first call of a design class whose results differ, or the number of calls if none does.
std::size_t first_wrong_call(const Type& type, Comparison by, const Value& expected, const Value& actual);

}  // namespace gridjudge
