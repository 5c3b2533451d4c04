// Values around zero, close enough together to make triples.
#include "arrays/draws.h"

using namespace gridjudge::arrays;

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "around_zero",
        [](Random& random, int size) {
            const int length = length_near(random, size, 3);
            const int reach = any_magnitude(random, std::min(length, 300));
            const int scale = random.one_in(2) ? 1 : random.between(1, 100'000 / reach);
            std::vector<int> nums = uniform_values(random, length, -reach, reach);
            for (int& value : nums) value *= scale;
            return nums;
        },
        2);
    add.worst_case("zeros", [](Random&, int size) { return std::vector<int>(std::max(3, size)); });
}
