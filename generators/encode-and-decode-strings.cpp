// Strings made of what formats use as separators, escapes and lengths, and of every character.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

using Strings = std::vector<std::string>;

Strings separators(Random& random, int size) {
    constexpr std::string_view marks = "#,;:/\\|$%@ \n\"'-_.~*";
    const std::string alphabet{random.pick(marks), random.pick(marks), random.pick(std::string_view("0123"))};
    Strings strs(random.between(1, size));
    for (std::string& text : strs) {
        text.resize(random.between(0, size));
        for (char& c : text) c = random.pick(alphabet);
    }
    return strs;
}

Strings every_character(Random& random, int size) {
    Strings strs(size, std::string(size, ' '));
    for (std::string& text : strs) {
        for (char& c : text) c = static_cast<char>(random.below(128));
    }
    return strs;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("separators", separators, 4);
    add.worst_case("every_character", every_character);
}
