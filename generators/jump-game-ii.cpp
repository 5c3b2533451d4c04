// Blind draws either get stuck at a zero or end in a few jumps, so these lay out long routes.
#include "gridjudge/v1.h"
#include "jumps/jumps.h"

using gridjudge::v1::Random;
namespace jumps = gridjudge::jumps;

void generators(gridjudge::v1::Generators& add) {
    constexpr int longest = 1000;
    add.random(
        "passable",
        [](Random& random, int size, int turn) {
            return jumps::passable(random, turn % 4 == 3 ? random.between(1, size) : size, longest);
        },
        12);
    add.worst_case("funnel", [](Random&, int size) { return jumps::funnel(size, longest, 1); });
    add.worst_case("single_steps", [](Random&, int size) { return std::vector<int>(size, 1); });
    add.worst_case("longest_jumps_only", [](Random&, int size) {
        std::vector<int> nums(size);
        for (int i = 0; i < size; i += longest) nums[i] = longest;
        return nums;
    });
}
