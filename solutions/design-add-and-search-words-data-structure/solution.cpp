// Idea: keep the words in a trie; a letter follows one edge, and a dot tries them all.
// Cost: O(length) time to add, O(26^dots * length) to search; O(letters added) nodes.
// Subtle: the pattern must end where a word does, even if it ends with a dot.
#include <array>
#include <memory>
#include <string>
using namespace std;

class WordDictionary {
public:
    void addWord(const string& word) {
        Prefix* node = &root;
        for (const char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Prefix>();
            node = child.get();
        }
        node->is_word = true;
    }

    bool search(const string& word) const { return matches(&root, word, 0); }

private:
    struct Prefix {
        array<unique_ptr<Prefix>, 26> children;
        bool is_word = false;
    };

    Prefix root;

    static bool matches(const Prefix* node, const string& pattern, int at) {
        if (!node) return false;
        if (at == ssize(pattern)) return node->is_word;
        if (pattern[at] != '.') return matches(node->children[pattern[at] - 'a'].get(), pattern, at + 1);
        for (const auto& child : node->children) {
            if (matches(child.get(), pattern, at + 1)) return true;
        }
        return false;
    }
};
