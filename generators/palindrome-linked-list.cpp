// Palindromes, and lists that miss by one value or one exchange. Random lists differ at once.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

List mirrored(Random& random, int length, int turn) {
    const int highest = random.pick({1, 2, 9});
    std::vector<int> values(length);
    for (int i = 0; 2 * i < length; ++i) values[i] = values[length - 1 - i] = random.between(0, highest);
    const int at = random.pick({0, (length - 1) / 2, length / 2, length - 1, random.below(length)});
    if (turn % 4 == 1) values[at] = (values[at] + random.between(1, 9)) % 10;
    if (turn % 4 == 3) std::swap(values[at], values[random.below(length)]);
    return {values};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("mirrored", [](Random& random, int size, int turn) {
        return mirrored(random, random.between(1, size), turn);
    });
    add.worst_case(
        "longest",
        [](Random& random, int size, int turn) {
            return mirrored(random, std::max(1, size - turn / 2 % 2), turn);
        },
        8);
}
