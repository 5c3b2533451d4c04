// Words with runs of spaces between and around them.
#pragma once

#include <string>
#include <string_view>

#include "gridjudge/v1.h"

namespace gridjudge::sentences {

using v1::Random;

inline constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// `length` characters, of which about `space_percent` in 100 are spaces, but never all.
inline std::string sentence(Random& random, std::string_view alphabet, int length, int space_percent) {
    std::string text(length, ' ');
    for (char& c : text) {
        if (!random.percent(space_percent)) c = random.pick(alphabet);
    }
    const int place = random.below(length);
    text[place] = random.pick(alphabet);
    return text;
}

// By turns the most words, one long word, and one letter before or after all the spaces.
inline std::string extreme(Random& random, std::string_view alphabet, int length, int turn) {
    std::string text = sentence(random, alphabet, length, 0);
    for (int i = 0; i < length; ++i) {
        const bool spaces[] = {i % 2 == 1, false, i > 0, i < length - 1};
        if (spaces[turn % std::ssize(spaces)]) text[i] = ' ';
    }
    return text;
}

// The generators of a problem that takes one sentence with at least one word.
inline void add_sentences(v1::Generators& add, const std::string& alphabet) {
    add.random(
        "words",
        [alphabet](Random& random, int size) {
            const int length = random.between(1, size);
            return sentence(random, alphabet, length, random.pick({3, 20, 50, 80}));
        },
        4);
    add.worst_case(
        "extremes",
        [alphabet](Random& random, int size, int turn) { return extreme(random, alphabet, size, turn); }, 4);
}

}  // namespace gridjudge::sentences
