// Lower-case words that share prefixes and nearly match, for problems about tries.
#pragma once

#include <string>
#include <string_view>

#include "gridjudge/v1.h"

namespace gridjudge::dictionaries {

using v1::Random;

// All 26 letters, or a few that often include the first and the last.
inline std::string any_letters(Random& random) {
    std::string letters = "abcdefghijklmnopqrstuvwxyz";
    if (random.one_in(4)) return letters;
    std::string few(random.between(2, 4), 'a');
    for (char& letter : few) letter = random.one_in(3) ? random.pick({'a', 'z'}) : random.pick(letters);
    return few;
}

inline std::string any_word(Random& random, std::string_view letters, int length) {
    std::string word(length, 'a');
    for (char& letter : word) letter = random.pick(letters);
    return word;
}

// The word itself, a prefix or a suffix of it, or the word with a letter added or changed. It has from 1 to
// `longest` letters if `word` has.
inline std::string near_word(Random& random, std::string word, std::string_view letters, int longest) {
    const int length = std::ssize(word);
    const int at = random.one_in(3) ? length - 1 : random.below(length);
    switch (random.below(8)) {
        case 0: return word.substr(0, at + 1);
        case 1: return word.substr(0, std::max(1, length - 1));
        case 2: return word.substr(at);
        case 3: return length < longest ? word + random.pick(letters) : word;
        case 4: word[at] = random.pick(letters); return word;
        default: return word;
    }
}

}  // namespace gridjudge::dictionaries
