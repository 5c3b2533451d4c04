// Lengths, arrays and words for the generators of problems on sequences.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "gridjudge/v1.h"

namespace gridjudge::arrays {

using v1::Random;

inline constexpr std::string_view lowercase = "abcdefghijklmnopqrstuvwxyz";
inline constexpr std::string_view uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// `size` itself half of the time, and otherwise in its upper half. Never below `least`.
inline int length_near(Random& random, int size, int least = 1) {
    return std::max(least, random.one_in(2) ? size : random.between((size + 1) / 2, size));
}

// A number from 1 to `most`, of which each order of magnitude is about as likely.
inline int any_magnitude(Random& random, int most) {
    int halvings = 0;
    while ((most >> halvings) > 1) ++halvings;
    return random.between(1, most >> random.between(0, halvings));
}

inline std::vector<int> uniform_values(Random& random, int length, int low, int high) {
    std::vector<int> values(length);
    for (int& value : values) value = random.between(low, high);
    return values;
}

// Distinct values from `low` to `high`, in rising order. The range must hold `length` of them.
inline std::vector<int> rising_values(Random& random, int length, int low, int high) {
    std::vector<int> values = uniform_values(random, length, low, high - length + 1);
    std::ranges::sort(values);
    for (int i = 0; i < length; ++i) values[i] += i;
    return values;
}

// At least `least` different characters of `alphabet`, in random order: often few, and at times all.
inline std::string some_letters(Random& random, std::string_view alphabet, int least = 1) {
    std::string letters(alphabet);
    random.shuffle(letters);
    if (!random.one_in(5)) letters.resize(std::max(least, any_magnitude(random, std::ssize(letters))));
    return letters;
}

inline std::string word_over(Random& random, std::string_view letters, int length) {
    std::string word(length, ' ');
    for (char& letter : word) letter = random.pick(letters);
    return word;
}

}  // namespace gridjudge::arrays
