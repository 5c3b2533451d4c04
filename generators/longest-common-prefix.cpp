// Blind strings share nothing, so these are copies of one, of which a few are cut short or changed.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

std::vector<std::string> copies(Random& random, int count, int length, int changes) {
    const char last_letter = random.pick({'b', 'z'});
    std::string stem(length, 'a');
    for (char& c : stem) c = random.between('a', last_letter);
    std::vector<std::string> strs(count, stem);
    for (int change = 0; change < changes; ++change) {
        const int any = random.below(count);
        std::string& text = strs[random.pick({0, any, any, count - 1})];
        if (text.empty()) continue;
        const int anywhere = random.below(std::ssize(text));
        const int place = random.one_in(3) ? std::ssize(text) - 1 : anywhere;
        if (random.one_in(2)) {
            text.resize(place);
        } else {
            text[place] = random.between('a', last_letter);
        }
    }
    return strs;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "near_copies",
        [](Random& random, int size) {
            const int count = random.between(1, size);
            const int length = random.between(1, size);
            return copies(random, count, length, random.between(1, 4));
        },
        4);
    add.worst_case(
        "longest", [](Random& random, int size, int turn) { return copies(random, size, size, turn % 3); },
        9);
}
