// Idea: keep a tree with a node for each prefix and an edge for each letter, and mark where words end.
// Cost: O(length) time for each call; O(letters inserted) nodes of 26 links.
// Subtle: a word may end at a node that has children, so the mark cannot be told from the shape.
#include <array>
#include <memory>
#include <string>
using namespace std;

class Trie {
public:
    void insert(const string& word) {
        Prefix* node = &root;
        for (const char letter : word) {
            auto& child = node->children[letter - 'a'];
            if (!child) child = make_unique<Prefix>();
            node = child.get();
        }
        node->is_word = true;
    }

    bool search(const string& word) const {
        const Prefix* node = find(word);
        return node && node->is_word;
    }

    bool startsWith(const string& prefix) const { return find(prefix) != nullptr; }

private:
    struct Prefix {
        array<unique_ptr<Prefix>, 26> children;
        bool is_word = false;
    };

    Prefix root;

    const Prefix* find(const string& text) const {
        const Prefix* node = &root;
        for (const char letter : text) {
            node = node->children[letter - 'a'].get();
            if (!node) return nullptr;
        }
        return node;
    }
};
