// Inputs that ask for a random result again and again, in which a skew shows.
#pragma once

#include "inputs/draw/random_input.h"

namespace gridjudge {

// A tiny input, with as many draws as the size allows.
inline constexpr Shape many_draws_shape{"many_draws", 36};

// The most calls that a case of this harness, which has laws, may make.
int most_calls(const Harness& harness, const Skeleton& skeleton);

// Ends the input with its last random call, and repeats that until the input has `calls` calls, or as many as
// the constraints allow. A law that has a reset gets one after `stretch` draws at most. False if the input
// has no random call, or none may be added.
bool add_draws(const Harness& harness, const Constraints& constraints, std::size_t calls, std::size_t stretch,
               Value& input);

// How many calls it makes.
std::size_t calls_in(const Harness& harness, const Value& input);

Drawn draw_many_draws(const Harness& harness, const Constraints& constraints, const Skeleton& skeleton,
                      Random& random, int size, Value& input);

}  // namespace gridjudge
