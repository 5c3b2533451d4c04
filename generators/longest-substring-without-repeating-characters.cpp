// Random text repeats a character within a dozen or two, so these make the long stretches.
#include "arrays/draws.h"

namespace {

using namespace gridjudge::arrays;

std::string printable() {
    std::string all;
    for (char c = ' '; c <= '~'; ++c) all += c;
    return all;
}

std::string one_long_stretch(Random& random, int size) {
    const int length = length_near(random, size);
    const std::string stretch = some_letters(random, printable()).substr(0, length);
    std::string text = word_over(random, stretch, length - std::ssize(stretch));
    const std::size_t anywhere = random.between<std::size_t>(0, text.size());
    return text.insert(random.pick<std::size_t>({0, anywhere, text.size()}), stretch);
}

std::string whole_alphabet_repeated(Random& random, int size) {
    std::string alphabet = printable();
    random.shuffle(alphabet);
    std::string text;
    while (std::ssize(text) < size) text += alphabet;
    return text.substr(0, size);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("one_long_stretch", one_long_stretch, 4);
    add.worst_case("whole_alphabet_repeated", whole_alphabet_repeated);
}
