// A blind `h` mostly allows speed 1, so these choose a speed and give it just enough hours, or one too few.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 1'000'000'000;

Input tight(Random& random, int length) {
    const int tallest = random.pick({10, 1000, 1'000'000, largest});
    const int shortest = random.pick({1, tallest / 2, tallest - 3});
    const int fastest = std::max(3, tallest >> random.below(30));
    const int speed = random.between(1, fastest);
    std::vector<int> piles(length);
    long long hours = random.between(-1, 1);
    for (int& pile : piles) {
        pile = random.between(shortest, tallest);
        hours += (pile + speed - 1) / speed;
    }
    return {piles, std::clamp<long long>(hours, length, largest)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("tight", [](Random& random, int size) { return tight(random, random.between(1, size)); }, 4);
    add.worst_case(
        "tallest",
        [](Random& random, int size, int turn) {
            std::vector<int> piles(size);
            for (int& pile : piles) pile = random.between(largest - 1000, largest);
            const int hours[] = {size, size + 1, largest};
            return Input{piles, hours[turn % 3]};
        },
        3);
}
