// A blind needle fails at its first letter, so these make haystacks in which it nearly matches again and
// again.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::string, std::string>;

// `length` letters, made of prefixes of `word` and stray letters.
std::string prefixes(Random& random, const std::string& word, int length, char last_letter) {
    std::string text;
    while (std::ssize(text) < length) {
        text.append(word, 0, random.below(word.size()));
        if (random.one_in(2)) text += random.between('a', last_letter);
    }
    return text.substr(0, length);
}

Input false_starts(Random& random, int size) {
    const char last_letter = random.pick({'b', 'b', 'c', 'z'});
    const int length = random.between(1, std::max(1, size / random.pick({2, 3, 8})));
    // A needle that grows by its own prefixes has borders within borders.
    std::string needle(1, random.between('a', last_letter));
    while (std::ssize(needle) < length) {
        needle += needle.substr(0, random.between(0, static_cast<int>(needle.size())));
        needle += random.between('a', last_letter);
    }
    needle.resize(length);
    std::string haystack = prefixes(random, needle, size - length, last_letter);
    haystack += needle;
    if (random.one_in(3)) haystack.back() = random.between('a', last_letter);
    return {haystack, needle};
}

// The needle differs from a run of one letter at its end or its start, and is found last or never.
Input late_mismatch(Random& /*random*/, int size, int turn) {
    std::string haystack(size, 'a'), needle((size + 1) / 2, 'a');
    (turn % 3 == 2 ? needle.front() : needle.back()) = 'b';
    if (turn % 3 == 1) haystack.back() = 'b';
    return {haystack, needle};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("false_starts", false_starts, 6);
    add.worst_case("late_mismatch", late_mismatch, 3);
}
