// Pairs of lowercase words that are anagrams, or that a careless test takes for anagrams.
#pragma once

#include <bit>
#include <string>
#include <utility>

#include "arrays/draws.h"

namespace gridjudge::arrays {

using WordPair = std::pair<std::string, std::string>;

// Words of 2^degree letters whose codes have equal sums, sums of squares, and so on up to the power `degree`.
// They are Prouhet's split of consecutive letters by the parity of their bits. `degree` is 1 to 3.
inline WordPair equal_power_sums(Random& random, int degree) {
    const int letters = 2 << degree;
    const int first = 'a' + random.between(0, 26 - letters);
    WordPair words;
    for (int i = 0; i < letters; ++i) {
        (std::popcount(static_cast<unsigned>(i)) % 2 == 0 ? words.first : words.second) +=
            static_cast<char>(first + i);
    }
    return words;
}

// Equally long words of 1 to `length` letters that are not anagrams, although some summary of them may agree.
inline WordPair telling_difference(Random& random, int length) {
    const char low = random.between('a', 'y');
    const char high = random.between<char>(low + 1, 'z');
    const auto mix = [&](int lows, int highs) { return std::string(lows, low) + std::string(highs, high); };
    switch (random.below(6)) {
        case 0:  // The same letters, and the same counts, but not of the same letters.
            if (length >= 3) return {mix(2, 1), mix(1, 2)};
            break;
        case 1:
            if (length >= 2)
                return equal_power_sums(random, random.between(1, length >= 8 ? 3 : length >= 4 ? 2 : 1));
            break;
        case 2:  // Counts of neighbouring letters that read the same when written without a separator.
            if (length >= 12) {
                const char next = low + 1;
                return {std::string(11, low) + next, low + std::string(11, next)};
            }
            break;
        case 3: {  // Counts that agree in their low bits.
            const int count = 1 << random.between(1, 8);
            if (length >= count) return {mix(count, 0), mix(0, count)};
            break;
        }
        default: break;
    }
    return {mix(1, 0), mix(0, 1)};
}

// Two shuffled words of exactly `length` letters: anagrams, or else equal but for a telling difference.
inline WordPair word_pair(Random& random, int length, bool anagrams) {
    WordPair words = anagrams ? WordPair{} : telling_difference(random, length);
    const std::string letters = some_letters(random, lowercase);
    const std::string shared = word_over(random, letters, length - std::ssize(words.first));
    words.first += shared;
    words.second += shared;
    random.shuffle(words.first);
    random.shuffle(words.second);
    return words;
}

struct Search {
    std::string text;
    std::string pattern;
};

// A text of `length` letters, over which anagrams of the pattern, or near misses, are written a few times.
inline Search planted_search(Random& random, int length) {
    const int width = any_magnitude(random, length);
    auto [pattern, planted] = word_pair(random, width, random.one_in(2));
    const std::string letters = random.one_in(2) ? planted : some_letters(random, lowercase);
    std::string text = word_over(random, letters, length);
    for (int copies = random.between(1, 3); copies > 0; --copies) {
        const int anywhere = random.between(0, length - width);
        random.shuffle(planted);
        text.replace(random.pick({0, anywhere, anywhere, length - width}), width, planted);
    }
    return {text, pattern};
}

// The pattern is half as long as the text, which makes the most work for a solution that reads each window.
// The turns go through: a match in the last window; a near miss there; a match in every window.
inline Search half_length_search(Random& random, int length, int turn) {
    const int width = (length + 1) / 2;
    std::string pattern = word_over(random, lowercase, width);
    std::string text = word_over(random, lowercase, length - width) + pattern;
    if (turn % 3 == 1) text.back() = text.back() == 'z' ? 'a' : 'z';
    if (turn % 3 == 2) text = (pattern + pattern).substr(0, length);
    random.shuffle(pattern);
    return {text, pattern};
}

}  // namespace gridjudge::arrays
