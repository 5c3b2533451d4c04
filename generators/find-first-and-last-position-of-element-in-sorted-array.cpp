// Runs of the target at every place in short arrays, and long runs in long ones.
#include "gridjudge/v1.h"
#include "sorted/sorted.h"

namespace {

using gridjudge::v1::Random;
namespace sorted = gridjudge::sorted;
using sorted::Search;

constexpr int largest = 1'000'000'000;

void every_run(const gridjudge::v1::Emit<Search>& emit) {
    for (int length = 0; length <= 17; ++length) {
        for (int first = 0; first <= length; ++first) {
            for (int end = first; end <= length; ++end) {
                std::vector<int> nums(first, 1);
                nums.resize(end, 2);
                nums.resize(length, 3);
                emit({nums, 2});
            }
        }
    }
}

Search runs(Random& random, int size, int turn) {
    const std::vector<int> nums = sorted::values(random, size, largest);
    return {nums, sorted::target(random, nums, largest, turn)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<Search>("places", "every run of the target among up to 17 values", every_run);
    add.worst_case("runs", runs, 6);
}
