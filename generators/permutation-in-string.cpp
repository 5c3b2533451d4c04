// Texts with anagrams of the pattern, or near misses, written into them.
#include "arrays/anagrams.h"

namespace {

using namespace gridjudge::arrays;

std::tuple<std::string, std::string> arguments(const Search& search) {
    return {search.pattern, search.text};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "planted",
        [](Random& random, int size) { return arguments(planted_search(random, length_near(random, size))); },
        8);
    add.worst_case(
        "half_length",
        [](Random& random, int size, int turn) { return arguments(half_length_search(random, size, turn)); },
        2);
}
