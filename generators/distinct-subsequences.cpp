// Long blind draws have no occurrence or far too many, so these build pairs with a count that fits.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;
using Input = std::tuple<std::string, std::string>;

// Deleting k letters of n gives at most C(n, k) occurrences, and k stays small enough for that to fit.
Input few_deleted(Random& random, int size) {
    const std::string symbols = some_of(random, letters);
    const std::string text = text_over(random, symbols, size);
    std::string target = text;
    const int wanted = random.between(0, std::min(size - 1, 20));
    long long choices = 1;
    for (int k = 1; k <= wanted; ++k) {
        choices = choices * (size - k + 1) / k;
        if (!std::in_range<int>(choices)) break;
        target.erase(random.below(target.size()), 1);
    }
    return {text, target};
}

// Each letter of the target has a run of its own in the text, so the count is the product of their lengths.
Input stretched(Random& random, int size) {
    const int longest_run = random.pick({2, 5, 40});
    long long room = 2'147'483'647;
    std::string text, target;
    while (std::ssize(text) < size) {
        const char letter = random.pick(letters);
        if (target.ends_with(letter)) continue;
        const long long run =
            random.between(1LL, std::min<long long>({longest_run, room, size - std::ssize(text)}));
        text.append(run, letter);
        target += letter;
        room /= run;
    }
    return {text, target};
}

// Counts for parts of the strings pass 2^64 by far, though the answer is small.
Input huge_parts(Random&, int size, int turn) {
    const std::string text(size, 'a'), half(size / 2, 'a');
    switch (turn % 4) {
        case 0: return {text, half + 'b'};
        case 1: return {text, 'b' + half};
        case 2: return {text, text};
        default: return {text, std::string(std::max(1, size - 3), 'a')};
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("few_deleted", few_deleted, 3);
    add.random("stretched", stretched, 4);
    add.worst_case("huge_parts", huge_parts, 4);
}
