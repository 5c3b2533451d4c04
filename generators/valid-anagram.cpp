// Anagrams, words that look like them, and anagrams with a letter added to either.
#include "arrays/anagrams.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::string, std::string>;

Input alike(Random& random, int size, int turn) {
    auto [s, t] = word_pair(random, length_near(random, size), turn % 2 == 0);
    if (turn % 8 == 6 && s.size() > 1) s.pop_back();
    if (random.one_in(2)) std::swap(s, t);
    return {s, t};
}

// Each word is one letter throughout, as many times as the greatest power of two that fits.
Input two_letters(Random& random, int size) {
    const std::size_t length = std::bit_floor(static_cast<std::size_t>(size));
    const std::string letters = some_letters(random, lowercase, 2);
    return {std::string(length, letters[0]), std::string(length, letters[1])};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("alike", alike, 8);
    add.random("two_letters", two_letters);
}
