// Blindly drawn lists contradict themselves, so these are sorted by a secret order and then perhaps spoilt.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Words = std::vector<std::string>;

std::string any_order(Random& random, int count) {
    std::string letters = "abcdefghijklmnopqrstuvwxyz";
    random.shuffle(letters);
    return letters.substr(0, count);
}

// Most words start like an earlier one, so that differences come at every depth.
Words sorted_words(Random& random, int size) {
    const std::string order = any_order(random, random.between(1, std::min(26, size + 1)));
    const int longest = random.pick({std::min(size, 3), size});
    Words words(random.between((size + 1) / 2, size));
    for (int i = 0; i < std::ssize(words); ++i) {
        const int length = random.between(1, longest);
        const std::string& model = words[random.between(0, i)];
        words[i] = model.substr(0, random.between(0, length));
        while (std::ssize(words[i]) < length) words[i] += random.pick(order);
    }
    const auto letter_before = [&](char a, char b) { return order.find(a) < order.find(b); };
    std::ranges::sort(words, [&](const std::string& a, const std::string& b) {
        return std::ranges::lexicographical_compare(a, b, letter_before);
    });
    return words;
}

Words one_swap(Random& random, int size) {
    Words words = sorted_words(random, size);
    const int count = static_cast<int>(words.size());
    const int i = random.below(count);
    std::swap(words[i], words[(i + 1) % count]);
    return words;
}

// The longest words, whose last letters fix the whole alphabet. Turn 1 closes that chain to a ring, and
// turn 2 ends with a prefix.
Words last_letters(Random& random, int size, int turn) {
    const std::string order = any_order(random, std::min(26, size));
    const std::string stem(size - 1, random.pick(order));
    Words words(size);
    for (int i = 0; i < size; ++i) words[i] = stem + order[i * order.size() / size];
    if (turn % 3 == 1) words.back() = words.front();
    if (turn % 3 == 2 && size > 1) words.back() = stem;
    return words;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("sorted", sorted_words, 12);
    add.random("one_swap", one_swap, 8);
    add.worst_case("last_letters", last_letters, 3);
}
