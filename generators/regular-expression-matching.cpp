// A pattern and a text that are drawn apart seldom match, so the text is made from the pattern.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;
using Input = std::tuple<std::string, std::string>;

Input from_pattern(Random& random, int size) {
    const std::string symbols = some_of(random, lowercase);
    const int star_percent = random.pick({20, 50, 80});
    std::string text, pattern;
    while (std::ssize(pattern) < size) {
        const char element = random.one_in(4) ? '.' : random.pick(symbols);
        pattern += element;
        int copies = 1;
        if (std::ssize(pattern) < size && random.percent(star_percent)) {
            pattern += '*';
            copies = random.between(0, 3);
        }
        text += element == '.' ? text_over(random, symbols, copies) : std::string(copies, element);
    }
    text.resize(std::clamp<int>(text.size(), 1, size), symbols[0]);
    const int edits = random.between(0, 2);
    return {edited(random, text, symbols, edits, size), pattern};
}

// The stars can share the text out in very many ways, and only the last letter decides.
Input many_stars(Random&, int size, int turn) {
    std::string pattern;
    while (std::ssize(pattern) + 2 < size) pattern += "a*";
    std::string text(size, 'a');
    if (turn % 2 == 1) text.back() = 'b';
    return {text, pattern + 'b'};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("from_pattern", from_pattern, 8);
    add.worst_case("many_stars", many_stars, 2);
}
