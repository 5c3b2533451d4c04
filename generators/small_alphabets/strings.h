// Strings over a few symbols, in which the matches that make string problems hard are common.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "gridjudge/v1.h"

namespace gridjudge::small_alphabets {

using v1::Random;

inline constexpr std::string_view lowercase = "abcdefghijklmnopqrstuvwxyz";
inline constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Two to four different symbols, or now and then all of them.
inline std::string some_of(Random& random, std::string_view symbols) {
    std::string chosen(symbols);
    random.shuffle(chosen);
    if (!random.one_in(5)) chosen.resize(random.between(2, 4));
    return chosen;
}

inline std::string text_over(Random& random, std::string_view symbols, int length) {
    std::string text(length, ' ');
    for (char& symbol : text) symbol = random.pick(symbols);
    return text;
}

// Makes up to `edits` insertions, deletions and replacements. The text stays non-empty and within `longest`.
inline std::string edited(Random& random, std::string text, std::string_view symbols, int edits,
                          int longest) {
    for (int i = 0; i < edits; ++i) {
        const int kind = random.below(3);
        const char symbol = random.pick(symbols);
        if (kind == 0 && std::ssize(text) < longest) {
            text.insert(random.below(text.size() + 1), 1, symbol);
        } else if (kind == 1 && text.size() > 1) {
            text.erase(random.below(text.size()), 1);
        } else {
            text[random.below(text.size())] = symbol;
        }
    }
    return text;
}

// A text that grows by mirroring its own end, so that palindromes of both parities nest and overlap.
inline std::string overlapping_palindromes(Random& random, std::string_view symbols, int length) {
    const std::string chosen = some_of(random, symbols);
    std::string text;
    while (std::ssize(text) < length) {
        text += random.pick(chosen);
        const int centre = random.below(2);
        const int reach = random.between(0, static_cast<int>(text.size()) - centre);
        text += std::string(text.rbegin() + centre, text.rbegin() + centre + reach);
    }
    return random.one_in(2) ? text.substr(0, length) : text.substr(text.size() - length);
}

// A text and an edited copy of it, in either order. The longer has `length` symbols.
inline std::tuple<std::string, std::string> near_copies(Random& random, int length) {
    const std::string symbols = some_of(random, lowercase);
    std::string first = text_over(random, symbols, length);
    std::string second = first;
    if (random.one_in(3)) std::rotate(second.begin(), second.begin() + random.below(length), second.end());
    const int edits = random.between(1, std::max(1, length / 3));
    second = edited(random, second, symbols, edits, length);
    if (random.one_in(2)) first.swap(second);
    return {first, second};
}

}  // namespace gridjudge::small_alphabets
