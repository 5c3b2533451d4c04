// Stretches that each favour one letter, and a k small enough that they compete.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

std::tuple<std::string, int> rival_stretches(Random& random, int size) {
    const int length = length_near(random, size);
    const std::string letters = some_letters(random, uppercase, 2);
    const int usual_stretch = any_magnitude(random, length);
    const int purity = random.pick({30, 70, 95});
    std::string s = word_over(random, letters, length);
    char favourite = s[0];
    for (char& letter : s) {
        if (random.one_in(usual_stretch)) favourite = random.pick(letters);
        if (random.percent(purity)) letter = favourite;
    }
    return {s, any_magnitude(random, length / 2 + 1) - 1};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("rival_stretches", rival_stretches, 6);
}
