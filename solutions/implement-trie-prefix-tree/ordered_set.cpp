// Idea: in dictionary order, the words with a given prefix come first among those that are not below it.
// Cost: O(length * log(words)) time for each call; O(letters inserted) memory.
#include <algorithm>
#include <set>
#include <string>
using namespace std;

class Trie {
public:
    void insert(const string& word) { words.insert(word); }

    bool search(const string& word) const { return words.contains(word); }

    bool startsWith(const string& prefix) const {
        const auto first = words.lower_bound(prefix);
        return first != words.end() && first->starts_with(prefix);
    }

private:
    set<string> words;
};
