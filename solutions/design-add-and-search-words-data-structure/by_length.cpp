// Idea: only a word of the pattern's length can match, so group the words by length and scan one group.
// Cost: O(length) time to add, O(words * length) to search; O(letters added) memory.
#include <algorithm>
#include <array>
#include <string>
#include <vector>
using namespace std;

class WordDictionary {
public:
    void addWord(const string& word) { of_length[word.size()].push_back(word); }

    bool search(const string& pattern) const {
        const auto fits = [](char wanted, char letter) { return wanted == '.' || wanted == letter; };
        return ranges::any_of(of_length[pattern.size()],
                              [&](const string& word) { return ranges::equal(pattern, word, fits); });
    }

private:
    static constexpr int longest = 25;
    array<vector<string>, longest + 1> of_length;
};
