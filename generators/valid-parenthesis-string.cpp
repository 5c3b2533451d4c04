// Long blind draws are decided near an end of the string, so these start from a balanced one.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

// A valid string: a balanced one, with some of its characters turned to stars.
std::string starred(Random& random, int length) {
    const int open_percent = random.pick({30, 50, 70, 100});
    const int star_percent = random.pick({0, 5, 20, 50});
    std::string s;
    int depth = 0;
    for (int left = length / 2 * 2; left > 0; --left) {
        const bool opens = depth == 0 || (depth < left && random.percent(open_percent));
        depth += opens ? 1 : -1;
        s += opens ? '(' : ')';
    }
    // If the stars stand for one kind of parenthesis only, none is to spare.
    const std::string_view hidden = random.pick<std::string_view>({"(", ")", "()"});
    for (char& c : s) {
        if (hidden.find(c) != std::string_view::npos && random.percent(star_percent)) c = '*';
    }
    if (length % 2 == 1) s.insert(random.below(length), 1, '*');
    return s;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("valid", starred, 10);
    add.random(
        "one_change",
        [](Random& random, int size) {
            std::string s = starred(random, size);
            const int at = random.below(size);
            if (random.one_in(2)) {
                std::swap(s[at], s[random.below(size)]);
            } else {
                s[at] = s[at] == '(' ? ')' : '(';
            }
            return s;
        },
        20);
    // Stars, and at one end parentheses that they cannot match, or only just can.
    add.worst_case(
        "many_stars",
        [](Random&, int size, int turn) {
            const int count = turn / 4 % 3 == 0 ? 1 : size / 2 + turn / 4 % 3 - 1;
            std::string s = std::string(size - count, '*') + std::string(count, turn % 2 == 0 ? '(' : ')');
            if (turn / 2 % 2 == 1) std::ranges::reverse(s);
            return s;
        },
        12);
}
