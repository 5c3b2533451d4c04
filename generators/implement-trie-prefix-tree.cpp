// Calls on words that nearly match the inserted ones, within the validator's bounds on letters.
#include "dictionaries/dictionaries.h"

namespace gridjudge::dictionaries {
namespace {

// Ends early if its words use up the letters that a case may have.
v1::Calls trie_calls(Random& random, int count, int longest) {
    const std::string letters = any_letters(random);
    int insertable = 100'000;
    int usable = 1'000'000;
    std::vector<std::string> inserted;
    v1::Calls calls;
    calls.add("Trie");
    for (int made = 0; made < count && usable >= longest; ++made) {
        const bool inserts = insertable >= longest && random.one_in(3);
        const bool fresh = inserted.empty() || random.one_in(inserts ? 2 : 6);
        const std::string word =
            fresh ? any_word(random, letters, random.pick({longest, random.between(1, longest)}))
                  : near_word(random, random.pick(inserted), letters, longest);
        usable -= std::ssize(word);
        if (inserts) {
            insertable -= std::ssize(word);
            inserted.push_back(word);
            calls.add("insert", word);
        } else {
            calls.add(random.one_in(2) ? "search" : "startsWith", word);
        }
    }
    return calls;
}

}  // namespace
}  // namespace gridjudge::dictionaries

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::dictionaries;
    add.random(
        "short-words",
        [](Random& random, int size) {
            return trie_calls(random, size, std::min(size, random.between(3, 12)));
        },
        6);
    add.random(
        "long-words", [](Random& random, int size) { return trie_calls(random, size, std::min(size, 2000)); },
        3);
}
