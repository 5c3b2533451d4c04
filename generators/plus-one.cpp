// Only trailing nines make a carry, and blind digits have few.
#include "digits/digits.h"
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace digits = gridjudge::digits;

std::vector<int> ending_in_nines(Random& random, int length, int nines) {
    const std::string text = digits::number(random, length);
    std::vector<int> number(length, 9);
    for (int i = 0; i < length - nines; ++i) number[i] = text[i] - '0';
    return number;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "nines",
        [](Random& random, int size) {
            const int length = random.between(1, size);
            return ending_in_nines(random, length, random.between(0, length));
        },
        8);
    add.worst_case(
        "longest_carry",
        [](Random& random, int size, int turn) { return ending_in_nines(random, size, size - turn % 2); }, 2);
}
