// Texts that are drawn apart have no long common part, so one is made from the other.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;

// Only the letters at opposite ends are shared, so a search from either end meets every pair of positions.
std::tuple<std::string, std::string> one_letter_shared(Random& random, int size) {
    std::string first = text_over(random, lowercase.substr(0, 12), size);
    std::string second = text_over(random, lowercase.substr(13), size);
    first.front() = second.back() = lowercase[12];
    return {first, second};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_copies", near_copies, 4);
    add.worst_case("one_letter_shared", one_letter_shared);
}
