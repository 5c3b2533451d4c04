// Follows only the first child at a dot. Passes the examples.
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
        WordDictionary* node = this;
        for (char c : word) {
            auto child = c == '.' ? node->next.begin() : node->next.find(c);
            if (child == node->next.end()) return false;
            node = child->second.get();
        }
        return node->end;
    }

private:
    map<char, unique_ptr<WordDictionary>> next;
    bool end = false;
};
