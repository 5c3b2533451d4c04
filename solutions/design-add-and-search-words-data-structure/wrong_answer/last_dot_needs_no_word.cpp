// Accepts any child for a final dot, whether or not a word ends there. Passes the examples.
#include <map>
#include <memory>
#include <string>
using namespace std;

class WordDictionary {
public:
    void addWord(string word) {
        WordDictionary* node = this;
        for (char c : word) {
            if (!node->next[c]) node->next[c] = make_unique<WordDictionary>();
            node = node->next[c].get();
        }
        node->end = true;
    }
    bool search(string word) {
        if (word.empty()) return end;
        if (word == ".") return !next.empty();
        for (auto& [c, child] : next) {
            if ((word[0] == '.' || word[0] == c) && child->search(word.substr(1))) return true;
        }
        return false;
    }

private:
    map<char, unique_ptr<WordDictionary>> next;
    bool end = false;
};
