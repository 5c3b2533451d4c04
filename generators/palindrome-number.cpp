// Few blind numbers are palindromes, so these mirror one and then, half of the time, spoil it a little.
#include "digits/digits.h"
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace digits = gridjudge::digits;

int mirrored(Random& random, int /*size*/) {
    for (;;) {
        std::string text = digits::number(random, random.between(1, 10));
        std::copy_n(text.begin(), text.size() / 2, text.rbegin());
        const int place = random.below(std::ssize(text));
        switch (random.below(8)) {
            case 0: text.insert(0, "-"); break;
            case 1: text += '0'; break;
            case 2: text.insert(place, "0"); break;
            case 3: text[place] = random.between('0', '9'); break;
            default: break;
        }
        const long long x = std::stoll(text);
        if (std::in_range<int>(x)) return static_cast<int>(x);
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("mirrored", mirrored);
}
