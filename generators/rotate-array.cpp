// Long arrays with a k that is neither a round part of the length nor a whole turn.
#include <climits>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::vector<int>, int>;

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "any_turn",
        [](Random& random, int size) {
            const int length = random.between((size + 2) / 3, size);
            const int k = random.between(0, size);
            return Input{uniform_values(random, length, INT_MIN, INT_MAX), k};
        },
        4);
    add.worst_case("nearly_whole_turn", [](Random& random, int size) {
        return Input{uniform_values(random, size, -size, size), size - 1};
    });
}
