// Blindly drawn words are seldom one step apart, so these grow each word from an earlier one.
#include <map>
#include <set>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Words = std::vector<std::string>;
using Input = std::tuple<std::string, std::string, Words>;

constexpr int longest_word = 10;

std::string any_letters(Random& random, int count) {
    std::string letters = "abcdefghijklmnopqrstuvwxyz";
    random.shuffle(letters);
    return letters.substr(0, count);
}

// From the first of two or more words to the last. The list has room for `size` of them.
Input ladder(Random& random, Words words, int size) {
    const std::string first = words.front();
    const std::string last = words.back();
    if (std::ssize(words) > size || random.one_in(2)) words.erase(words.begin());
    random.shuffle(words);
    return {first, last, words};
}

// Up to `count` words, each a step from one of the `window` words before it.
Words grown(Random& random, int count, int length, const std::string& letters, int window) {
    Words words(2, std::string(length, letters[0]));
    words[1][random.below(length)] = letters[1];
    std::set<std::string> taken(words.begin(), words.end());
    for (int tries = 0; tries < 20 * count && std::ssize(words) < count; ++tries) {
        const int made = static_cast<int>(words.size());
        std::string word = words[made - 1 - random.below(std::min(made, window))];
        const int position = random.below(length);
        word[position] = random.pick(letters);
        if (taken.insert(word).second) words.push_back(word);
    }
    return words;
}

// Sometimes a word is taken out, which may be the last or cut it off.
Input web(Random& random, int size) {
    const int length = random.between(size > 100 ? 4 : 1, std::min(longest_word, size + 1));
    const std::string letters = any_letters(random, random.pick({2, 3, 4, 8, 26}));
    const int window = random.pick({2, 4, 16, size});
    Input input = ladder(random, grown(random, size + 1, length, letters, window), size);
    Words& words = std::get<2>(input);
    if (words.size() > 1 && random.one_in(4)) words.pop_back();
    return input;
}

// Short words with dozens of neighbours each. On odd turns the last has none, so all are searched.
Input crowd(Random& random, int size, int turn) {
    const std::string letters = any_letters(random, 26);
    Words words = grown(random, size + 1, 4, letters.substr(0, 9), size);
    if (turn % 2 == 1) words.back() = std::string(4, letters.back());
    return ladder(random, words, size);
}

// Very many shortest ladders: every choice among two or three letters for each position.
Input cube(Random& random, int size) {
    const std::string letters = any_letters(random, 3);
    Words words{std::string(longest_word, letters[0])};
    for (int position = 0; position < longest_word; ++position) {
        const Words before = words;
        for (const char letter : letters.substr(position < 3 ? 1 : 2)) {
            for (std::string word : before) {
                word[position] = letter;
                if (std::ssize(words) <= size) words.push_back(word);
            }
        }
    }
    return ladder(random, words, size);
}

// One ladder through every word: no two words share a pattern such as "h*t" unless they are consecutive.
Input single_file(Random& random, int size) {
    Words words{any_letters(random, longest_word)};
    std::map<std::string, int> uses;
    const auto pattern = [](std::string word, int position) {
        word[position] = '*';
        return word;
    };
    for (int i = 0; i < longest_word; ++i) ++uses[pattern(words[0], i)];
    while (std::ssize(words) <= size) {
        std::string word = words.back();
        const int position = random.below(longest_word);
        word[position] = random.between('a', 'z');
        int neighbours = 0;
        for (int i = 0; i < longest_word; ++i) neighbours += uses[pattern(word, i)];
        if (neighbours != 1) continue;
        for (int i = 0; i < longest_word; ++i) ++uses[pattern(word, i)];
        words.push_back(word);
    }
    return ladder(random, words, size);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("web", web, 5);
    add.worst_case("single_file", single_file);
    add.worst_case("crowd", crowd, 2);
    add.worst_case("cube", cube);
}
