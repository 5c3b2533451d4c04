// Long well-formed stretches, parted by a few stray brackets.
#include "brackets/nesting.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

std::string with_strays(Random& random, int size, int open_percent, int strays) {
    strays = std::min(strays, size);
    std::string s = gridjudge::brackets::well_formed(random, (size - strays) / 2, "()", open_percent);
    for (int i = 0; i < strays; ++i) {
        const std::size_t at = random.below(s.size() + 1);
        s.insert(at, 1, random.pick({'(', ')'}));
    }
    return s;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "strays",
        [](Random& random, int size) { return with_strays(random, size, 45, random.between(0, 4)); }, 2);
    add.worst_case(
        "longest",
        [](Random& random, int size, int turn) {
            return with_strays(random, size, 100 - 50 * (turn % 3), turn / 3 % 2);
        },
        6);
}
