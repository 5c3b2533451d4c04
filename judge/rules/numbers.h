// Numbers that a uniform draw from a wide range all but never gives. Each is a member of the domain.
#pragma once

#include "rules/domain.h"

namespace gridjudge {

// Its distance from the plainest value is as likely to have any one number of bits as another.
Cell draw_by_magnitude(Random& random, const Domain& domain);

// An end of the domain, or one of the two values beside it.
Cell draw_end(Random& random, const Domain& domain);

// Where arithmetic changes its behaviour, or just beside that: a power, a square, a product of small primes,
// a half or the root of the greatest value, or a number with a pattern in its digits or bits.
Cell draw_notable(Random& random, const Domain& domain);

// `other` itself, a neighbour, its negative, a multiple or a divisor.
Cell draw_akin(Random& random, const Domain& domain, Number other);

// Any of these but the last, a uniform one, or one within `window` of the plainest.
Cell draw_wide(Random& random, const Domain& domain, std::uint64_t window);

}  // namespace gridjudge
