// A search depends only on the length, the rotation and the rank of the target, so these go through those.
#include "gridjudge/v1.h"
#include "sorted/sorted.h"

namespace {

using gridjudge::v1::Random;
namespace sorted = gridjudge::sorted;
using sorted::Search;

constexpr int largest = 10'000;

void every_rotation(const gridjudge::v1::Emit<Search>& emit) {
    sorted::every_search(12, [&](Search search) {
        std::vector<int>& nums = std::get<0>(search);
        for (int shift = 0; shift < std::ssize(nums); ++shift) {
            emit(search);
            std::ranges::rotate(nums, nums.begin() + 1);
        }
    });
}

Search rotated(Random& random, int size, int turn) {
    std::vector<int> nums = sorted::distinct_values(random, size, largest);
    const int target = sorted::target(random, nums, largest, turn);
    const int anywhere = random.below(size);
    std::ranges::rotate(nums, nums.begin() + random.pick({1, size - 1, size / 2, anywhere}));
    return {nums, target};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<Search>("rotations", "every rotation and target of up to 12 values", every_rotation);
    add.worst_case("targets", rotated, 12);
}
