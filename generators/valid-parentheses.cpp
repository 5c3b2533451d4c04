// Well-formed strings, and ones that miss by a single change. Random strings fail at once.
#include "brackets/nesting.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

constexpr std::string_view kinds = "()[]{}";

// Even turns leave the string well formed.
std::string nearly(Random& random, int size, int open_percent, int turn) {
    if (size < 2) return {random.pick(kinds)};
    std::string s = gridjudge::brackets::well_formed(random, size / 2, kinds, open_percent);
    if (turn % 2 == 0) return s;
    const std::size_t at = random.one_in(3) ? s.size() - 2 : random.below(s.size() - 1);
    switch (random.below(3)) {
        case 0: s[at + random.below(2)] = ' '; break;
        case 1: std::swap(s[at], s[at + 1]); break;
        default: s[at] = random.pick(kinds);
    }
    std::erase(s, ' ');
    return s;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("nearly", [](Random& random, int size, int turn) {
        return nearly(random, random.between(1, size), 55, turn);
    });
    add.worst_case(
        "longest",
        [](Random& random, int size, int turn) {
            return nearly(random, size, 100 - 50 * (turn / 4 % 3), turn);
        },
        12);
}
