// Blind draws of large values reach the end at once, so these make the answer hang on one jump.
#include "gridjudge/v1.h"
#include "jumps/jumps.h"

using gridjudge::v1::Random;
namespace jumps = gridjudge::jumps;

void generators(gridjudge::v1::Generators& add) {
    constexpr int longest = 100'000;
    add.random(
        "passable", [](Random& random, int size) { return jumps::passable(random, size, longest); }, 6);
    // On odd turns a single jump clears the wall.
    add.random(
        "walled",
        [](Random& random, int size, int turn) {
            std::vector<int> nums = jumps::passable(random, std::max(2, size), longest);
            const int last = std::ssize(nums) - 2;
            const int wall = random.one_in(3) ? last : random.between(0, last);
            jumps::stop_at(nums, wall);
            if (turn % 2 == 1) {
                const int from = random.between(0, wall);
                nums[from] = wall + 1 - from;
            }
            return nums;
        },
        8);
    add.worst_case(
        "funnel", [](Random&, int size, int turn) { return jumps::funnel(size, longest, turn % 2); }, 2);
    // The only jump ends one short of the last index, or on it.
    add.worst_case(
        "one_jump",
        [](Random&, int size, int turn) {
            std::vector<int> nums(size);
            nums[0] = std::max(0, size - 2 + turn % 2);
            return nums;
        },
        2);
}
