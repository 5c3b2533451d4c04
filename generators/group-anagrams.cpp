// Random words are seldom anagrams, so these come in families, each beside one that looks like it.
#include "arrays/anagrams.h"

namespace {

using namespace gridjudge::arrays;

constexpr int longest_word = 100;

std::vector<std::string> families(Random& random, int size) {
    const int count = length_near(random, size);
    const int largest_family = any_magnitude(random, count);
    std::vector<std::string> words;
    while (std::ssize(words) < count) {
        const int length = random.between(1, std::min(size, longest_word));
        auto [word, other] = word_pair(random, length, false);
        for (int members = random.between(1, largest_family); members > 0; --members) {
            words.push_back(word);
            random.shuffle(word);
        }
        words.push_back(other);
    }
    random.shuffle(words);
    words.resize(count);
    return words;
}

// Long words that are nearly all one letter, which strains a narrow count or a product.
std::vector<std::string> one_common_letter(Random& random, int size) {
    const int length = std::min(size, longest_word);
    const char common = random.pick({'a', 'a', 'b', 'z'});
    std::vector<std::string> words(length_near(random, std::min(size, 200)), std::string(length, common));
    for (std::string& word : words) {
        const int position = random.below(length);
        word[position] = random.pick(lowercase);
    }
    return words;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("families", families, 3);
    add.random("one_common_letter", one_common_letter, 2);
    add.worst_case("no_two_alike", [](Random& random, int size) {
        std::vector<std::string> words(size);
        for (std::string& word : words) word = word_over(random, lowercase, std::min(size, longest_word));
        return words;
    });
}
