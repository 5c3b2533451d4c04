// Words that are drawn apart have little in common, so one is made from the other.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;

// No letter is shared, so every cell of the table has all three choices.
std::tuple<std::string, std::string> nothing_shared(Random& random, int size) {
    const std::string first = text_over(random, lowercase.substr(0, 13), size);
    return {first, text_over(random, lowercase.substr(13), size)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near_copies", near_copies, 4);
    add.worst_case("nothing_shared", nothing_shared);
}
