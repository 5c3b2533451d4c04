// Long carries, which random digits seldom make.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

using Input = std::tuple<List, List>;

// The lowest column carries, and each later one adds up to nine, except for about one in `run`.
Input carrying(Random& random, int longer, int shorter, int run) {
    List a, b;
    for (int i = 0; i < longer; ++i) {
        const int digit = i < shorter ? random.between(1, 8) : 0;
        if (i < shorter) b.values.push_back(digit);
        a.values.push_back(random.one_in(run) ? random.between(1, 9) : (i == 0 ? 10 : 9) - digit);
    }
    return random.one_in(2) ? Input{a, b} : Input{b, a};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("carries", [](Random& random, int size) {
        const int longer = random.between(1, size);
        const int shorter = random.between(1, longer);
        return carrying(random, longer, shorter, 2 * longer);
    });
    add.worst_case(
        "longest_carry",
        [](Random& random, int size, int turn) {
            return carrying(random, size, turn % 2 == 0 ? size : 1, 1'000'000);
        },
        4);
}
