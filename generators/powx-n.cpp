// A blind power is too large or vanishes, so these choose the exponent and the result, and work out the base.
#include <cmath>
#include <limits>
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<double, int>;

constexpr int greatest = std::numeric_limits<int>::max();

// The logarithm of the result is `x - 1` times `n` at most, so this keeps it below 9, and the result below
// 10^4.
Input near_one(Random& random, int n) {
    const double distance = 9 * random.fraction() / (std::abs(static_cast<double>(n)) + 1);
    const double growing = n < 0 ? 1 / (1 + distance) : 1 + distance;
    const double x = random.one_in(3) ? 1 / growing : growing;
    return {random.one_in(2) ? x : -x, n};
}

Input any_exponent(Random& random, int /*size*/) {
    const int reach = greatest >> random.below(31);
    return near_one(random, random.between(-reach, reach));
}

// By turns a base near 1, then 1, then -1, each with the exponents at and beside the ends.
Input extreme_exponent(Random& random, int /*size*/, int turn) {
    constexpr int exponents[] = {greatest, -greatest - 1, greatest - 1, -greatest};
    const int n = exponents[turn % 4];
    const Input inputs[] = {near_one(random, n), {1, n}, {-1, n}};
    return inputs[turn / 4 % 3];
}

void every_small_power(const gridjudge::v1::Emit<Input>& emit) {
    for (int quarters = -16; quarters <= 16; ++quarters) {
        for (int n = quarters == 0 ? 1 : -6; n <= 6; ++n) emit({quarters / 4.0, n});
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<Input>("small", "every quarter from -4 to 4 with every exponent from -6 to 6",
                           every_small_power);
    add.random("near_one", any_exponent);
    add.worst_case("extreme_exponents", extreme_exponent, 12);
}
