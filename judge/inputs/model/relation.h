// Reasoning about constraints before there is a value: each unknown has a range, which relations narrow.
#pragma once

#include <vector>

#include "rules/rule.h"

namespace gridjudge {

// Stands for "no bound" while staying finite, so that arithmetic on it is harmless.
inline constexpr Number unbounded = 1e40L;

// A comparison in which Op::Parameter names an unknown. Least and Greatest wrap the unknown they range over.
struct Relation {
    Rule::Test test = Rule::Test::LessEqual;
    Expression left;
    Expression right;
};

// Narrows `ranges`, never dropping a value that could satisfy every relation. False if none can.
bool narrow(const std::vector<Relation>& relations, std::vector<Range>& ranges);

}  // namespace gridjudge
