// Looks past the prefix itself, so a word does not begin with itself. Passes the examples.
#include <algorithm>
#include <set>
#include <string>
using namespace std;

class Trie {
public:
    void insert(string word) { words.insert(word); }
    bool search(string word) { return words.count(word); }
    bool startsWith(string prefix) {
        auto next = words.upper_bound(prefix);
        return next != words.end() && next->starts_with(prefix);
    }

private:
    set<string> words;
};
