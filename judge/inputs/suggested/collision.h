// Two sequences of one length with the same polynomial hashes. Only their difference counts, so it holds for
// any offset of the letters, and with any common prefix and suffix.
#pragma once

#include "language/code.h"
#include "value/kinds/shaping.h"

namespace gridjudge::suggested {

using Polynomials = std::vector<Constants::Polynomial>;

// Not all zeros, and none beyond `-most..most`; element i is the coefficient of `base^i`. Empty if none is
// found of up to `longest` elements.
using Difference = std::vector<int>;

// A difference whose hashes are all 0.
Difference colliding_difference(const Polynomials& hashes, int most, std::size_t longest);

// The first half of the difference between some sequence and its reverse, whose hashes are all 0.
Difference mirrored_difference(const Polynomials& hashes, int most, std::size_t longest);

// Counts for up to `letters` neighbouring letters. Those with a positive count and those with a negative one
// are equally many, at most `longest`, and have equal sums, sums of squares, and so on to the fourth power
// or the highest that fits. Empty if not even the sums can be made equal.
std::vector<int> balanced_counts(std::size_t letters, std::size_t longest);

// For letters that are too far apart for a difference to be laid on them, and a modulus of about 32 bits: a
// birthday search. The letters ascend. Both are empty if it fails.
std::pair<std::vector<Cell>, std::vector<Cell>> colliding_words(Constants::Polynomial hash,
                                                                const std::vector<Cell>& letters,
                                                                std::size_t length, Random& random);

}  // namespace gridjudge::suggested
