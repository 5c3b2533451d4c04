// Zero is one value among four billion, so these put it in at every density.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

int any_int(Random& random) {
    return static_cast<int>(random.bits());
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "scattered_zeros",
        [](Random& random, int size) {
            std::vector<int> nums(random.between((size + 1) / 2, size));
            const int share = random.between(5, 95);
            for (int& value : nums) value = random.percent(share) ? 0 : any_int(random);
            return nums;
        },
        3);
    add.worst_case("zeros_first", [](Random& random, int size) {
        std::vector<int> nums(size);
        for (int i = size / 2; i < size; ++i) nums[i] = any_int(random);
        return nums;
    });
}
