// Long blind draws have no reading or too many, so these join pieces whose counts multiply to a legal one.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

// Each piece ends in a digit that cannot begin a pair.
std::string readable(Random& random, int size) {
    const int longest_run = random.pick({1, 3, 10, 44});
    long long room = 2'147'483'647;
    std::string digits;
    while (std::ssize(digits) < size) {
        const int wanted = random.between(0, std::min<int>(longest_run, size - std::ssize(digits) - 1));
        long long fewer = 1, ways = 1;  // `ways` bounds the readings of the piece and of any part of it.
        int run = 0;
        for (; run < wanted && fewer + ways <= room; ++run) {
            digits += random.pick({'1', '2'});
            fewer = std::exchange(ways, fewer + ways);
        }
        digits += run > 0 && random.one_in(4) ? '0' : random.between('3', '9');
        room /= ways;
    }
    return digits;
}

// A search from one end meets the zero that spoils every reading only after it has tried them all.
std::string spoiled(Random& random, int size, int turn) {
    if (size < 3) return std::string(size, '0');
    const std::string digits = readable(random, size - 2);
    return turn % 2 == 0 ? digits + "30" : "30" + digits;
}

// Close to the most readings there can be, each with a long tail of digits that have only one.
std::string most_readings(Random&, int size, int turn) {
    std::string digits(std::min(size, 44), '1');
    digits.resize(size, '9');
    if (turn % 2 == 1) std::ranges::reverse(digits);
    return digits;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("readable", readable, 6);
    add.worst_case("most_readings", most_readings, 2);
    add.worst_case("spoiled", spoiled, 2);
}
