// Blind draws of any length seldom have exactly one pair, so these plant it among values that make no other.
#include <set>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, int>;

constexpr int largest = 1'000'000'000;

// The pair comes last. All values lie within `reach` of zero.
Input planted(Random& random, int length, int reach) {
    const int first = random.between(-reach, reach);
    const int second =
        random.one_in(4) && std::abs(first) <= largest / 2
            ? first
            : random.between(std::max(-reach, -largest - first), std::min(reach, largest - first));
    const int target = first + second;
    std::set<int> taken{first, second};
    std::vector<int> nums;
    while (std::ssize(nums) < length - 2) {
        const int value = random.between(-reach, reach);
        if (taken.contains(target - value)) continue;
        taken.insert(value);
        nums.push_back(value);
    }
    nums.insert(nums.end(), {first, second});
    return {nums, target};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "planted",
        [](Random& random, int size) {
            const int length = random.between(2, std::max(2, size));
            Input input = planted(random, length, random.one_in(2) ? length + 2 : largest);
            random.shuffle(std::get<0>(input));
            return input;
        },
        4);
    add.worst_case("pair_last",
                   [](Random& random, int size) { return planted(random, std::max(2, size), largest); });
}
