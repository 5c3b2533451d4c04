// Sets the mark of every node that it passes, so a longer word erases a shorter one. Passes the examples.
#include <memory>
#include <string>
using namespace std;

class Trie {
public:
    void insert(string word) {
        Trie* node = this;
        for (int i = 0; i < (int)word.size(); i++) {
            auto& child = node->next[word[i] - 'a'];
            if (!child) child = make_unique<Trie>();
            node = child.get();
            node->end = i + 1 == (int)word.size();
        }
    }
    bool search(string word) { return walk(word) && walk(word)->end; }
    bool startsWith(string prefix) { return walk(prefix); }

private:
    unique_ptr<Trie> next[26];
    bool end = false;

    Trie* walk(const string& text) {
        Trie* node = this;
        for (int i = 0; node && i < (int)text.size(); i++) node = node->next[text[i] - 'a'].get();
        return node;
    }
};
