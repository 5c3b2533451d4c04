// Palindromes in mixed case among punctuation, of which half have one character changed.
#include <cctype>

#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

constexpr std::string_view counted = "abcdefghijklmnopqrstuvwxyz0123456789";
constexpr std::string_view ignored = " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

std::string disguised(Random& random, int size, int turn) {
    const int length = length_near(random, size);
    const int kept = std::max(1, length * random.pick({20, 60, 90, 100}) / 100);
    const std::string letters = some_letters(random, counted);
    std::string core = word_over(random, letters, kept);
    std::copy(core.begin(), core.begin() + kept / 2, core.rbegin());
    if (turn % 2 == 1) {
        const int anywhere = random.below(kept);
        core[random.pick({0, anywhere, std::max(0, kept / 2 - 1)})] = random.pick(counted);
    }
    const std::string noise = some_letters(random, ignored);
    std::string text = word_over(random, noise, length);
    const std::vector<int> places = rising_values(random, kept, 0, length - 1);
    for (int i = 0; i < kept; ++i) text[places[i]] = random.one_in(2) ? std::toupper(core[i]) : core[i];
    return text;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("disguised", disguised, 6);
    add.enumeration<std::string>("pairs", "every string of two characters",
                                 [](const gridjudge::v1::Emit<std::string>& emit) {
                                     for (char first = ' '; first <= '~'; ++first) {
                                         for (char second = ' '; second <= '~'; ++second)
                                             emit({first, second});
                                     }
                                 });
}
