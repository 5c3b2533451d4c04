// The states of rules on one argument.
#pragma once

#include "rules/calls/roles.h"

namespace gridjudge {

// The argument is one that has been added and not removed or, without `present`, it is not. The rule's Y, if
// it has one, is the constructor's, and counts as added.
std::unique_ptr<CallState> follow_keys(const Rule& rule, bool present);

// The argument is above every one that has been added or, without `strictly`, below none.
std::unique_ptr<CallState> follow_greatest(const Rule& rule, bool strictly);
void read_rising(ExpressionReader& in, Rule& rule);

}  // namespace gridjudge
