// Patterns made from the added words, and dictionaries in which two dots open every branch.
#include "dictionaries/dictionaries.h"

namespace gridjudge::dictionaries {
namespace {

v1::Calls near_patterns(Random& random, int size) {
    const std::string letters = any_letters(random);
    const int longest = std::min(size, random.pick({2, 4, 8, 25}));
    std::vector<std::string> added;
    v1::Calls calls;
    calls.add("WordDictionary");
    for (int made = 0; made < size; ++made) {
        const bool adds = random.one_in(3);
        const bool fresh = added.empty() || random.one_in(adds ? 2 : 6);
        std::string word = fresh
                               ? any_word(random, letters, random.pick({longest, random.between(1, longest)}))
                               : near_word(random, random.pick(added), letters, longest);
        if (adds) {
            added.push_back(word);
        } else {
            for (int dots = random.below(3); dots > 0; --dots) word[random.below(word.size())] = '.';
        }
        calls.add(adds ? "addWord" : "search", word);
    }
    return calls;
}

// Every pair of letters begins a word, and each search begins with two dots and matches at most one word.
v1::Calls every_branch(Random& random, int size) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    const int words = std::min(26 * 26, (size + 1) / 2);
    std::vector<std::string> endings(words);
    v1::Calls calls;
    calls.add("WordDictionary");
    for (int i = 0; i < words; ++i) {
        endings[i] = any_word(random, letters, 4);
        calls.add("addWord", std::string{letters[i / 26], letters[i % 26]} + endings[i]);
    }
    for (int made = words; made < size; ++made)
        calls.add("search", ".." + near_word(random, random.pick(endings), letters, 5));
    return calls;
}

}  // namespace
}  // namespace gridjudge::dictionaries

void generators(gridjudge::v1::Generators& add) {
    add.random("near-patterns", gridjudge::dictionaries::near_patterns, 6);
    add.worst_case("every-branch", gridjudge::dictionaries::every_branch);
}
