// A text that is drawn apart from the words is seldom made of them, and never makes a search backtrack.
#include <set>

#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;
using Input = std::tuple<std::string, std::vector<std::string>>;

constexpr int longest_text = 300;
constexpr int longest_word = 20;

// Up to `count` different words, in no order.
std::vector<std::string> words_over(Random& random, std::string_view symbols, int count, int shortest,
                                    int longest) {
    std::set<std::string> different;
    for (int i = 0; i < count; ++i) {
        const int length = random.between(shortest, longest);
        different.insert(text_over(random, symbols, length));
    }
    std::vector<std::string> words(different.begin(), different.end());
    random.shuffle(words);
    return words;
}

// Words in a row, with one edit on odd turns.
Input joined(Random& random, int size, int turn) {
    const std::string symbols = some_of(random, lowercase);
    const int length = std::min(size, longest_text);
    const int longest = random.between(1, std::min(length, longest_word));
    const int count = random.one_in(2) ? size : random.between(1, std::min(size, 8));
    const auto words = words_over(random, symbols, count, (longest + 2) / 3, longest);
    std::string text;
    for (std::string word = random.pick(words); std::ssize(text) + std::ssize(word) <= length;
         word = random.pick(words))
        text += word;
    return {edited(random, text, symbols, turn % 2, length), words};
}

// A run of one letter can be cut in very many ways, all of which a "b" at its end, start or middle spoils.
// Every letter is in some word. On the fourth turn "b" is a word too.
Input many_cuts(Random& random, int size, int turn) {
    std::string text(std::min(size, longest_text), 'a');
    const std::array<std::size_t, 4> places{text.size() - 1, 0, text.size() / 2, text.size() - 1};
    text[places[turn % 4]] = 'b';
    std::vector<std::string> words{turn % 4 == 3 ? "b" : "bb"};
    for (int length = 1; length <= std::min(size - 1, longest_word); ++length)
        words.emplace_back(length, 'a');
    std::ranges::move(
        words_over(random, lowercase.substr(2), size - std::ssize(words), longest_word, longest_word),
        std::back_inserter(words));
    return {text, words};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("joined", joined, 8);
    add.worst_case("many_cuts", many_cuts, 4);
}
