// Long random strings tie for the shortest cover, or have none. These have exactly one.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;
using Input = std::tuple<std::string, std::string>;

std::string both_cases() {
    return std::string(lowercase).append(uppercase);
}

// `t` is a stretch of `s`, shuffled and with some inner letters left out. Two letters occur only at the ends
// of that stretch, so every cover contains it.
Input pinned(Random& random, int length, int width, std::string letters) {
    const char opening = letters[0], closing = letters[1];
    letters.erase(0, 2);
    std::string s = word_over(random, letters, length);
    const int anywhere = random.between(0, length - width);
    const int start = random.pick({0, anywhere, anywhere, length - width});
    s[start] = opening;
    s[start + width - 1] = closing;
    const int share = random.pick({5, 50, 100});
    std::string t;
    for (int i = 0; i < width; ++i) {
        if (i == 0 || i == width - 1 || random.percent(share)) t += s[start + i];
    }
    random.shuffle(t);
    return {s, t};
}

// `t` is a whole stretch of `s`, shuffled, among near misses. Any other anagram of it in `s` is spoilt with a
// letter that `t` lacks.
Input exact(Random& random, int size) {
    const int length = length_near(random, size);
    const int width = any_magnitude(random, length);
    std::string letters = some_letters(random, both_cases(), 3);
    const char spoiler = letters.back();
    letters.pop_back();
    std::string s = word_over(random, letters, length);
    const int start = random.between(0, length - width);
    std::string t = s.substr(start, width);
    random.shuffle(t);

    // Works outwards from the stretch: to the right, and then to the right again in the mirror image.
    for (const int end : {start + width, length - start}) {
        std::vector<int> surplus(128);
        for (int i = end; i < length; ++i) {
            --surplus[s[i - width]];
            ++surplus[s[i]];
            if (std::ranges::count(surplus, 0) < std::ssize(surplus)) continue;
            --surplus[s[i]];
            s[i] = spoiler;
            ++surplus[s[i]];
        }
        std::ranges::reverse(s);
    }
    return {s, t};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("exact", exact, 4);
    add.random(
        "pinned",
        [](Random& random, int size) {
            const int length = length_near(random, size);
            const int width = any_magnitude(random, length);
            return pinned(random, length, width, some_letters(random, both_cases(), 3));
        },
        3);
    add.worst_case(
        "wide",
        [](Random& random, int size, int turn) {
            std::string letters = both_cases();
            random.shuffle(letters);
            return pinned(random, size, turn % 2 == 0 ? size : (size + 1) / 2, letters);
        },
        2);
}
