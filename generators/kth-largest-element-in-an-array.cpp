// A selection that sets aside too little in each round is slowest when nearly all the values are equal.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

// All zeros but for one value above and one below. The turns ask for the least, the greatest and the middle.
std::tuple<std::vector<int>, int> plateau(Random& random, int size, int turn) {
    std::vector<int> nums(size);
    nums.front() = random.between(1, 10'000);
    nums.back() = -random.between(1, 10'000);
    random.shuffle(nums);
    const std::array places{size, 1, (size + 1) / 2};
    return {nums, places[turn % 3]};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.worst_case("plateau", plateau, 3);
}
