// Making an input longer out of its own parts, in ways that tend to keep whatever it obeys.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// Up to doubles one of its sequences, and those that are as long, but makes none longer than `size`. False if
// this choice had nothing to enlarge. The result may break a rule.
bool enlarge(const Skeleton& skeleton, Random& random, std::size_t size, Value& input);

}  // namespace gridjudge
