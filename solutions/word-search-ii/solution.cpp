// Idea: walk the board and a trie of the words together, so that one search serves all words with a prefix.
// Cost: O(letters + m * n * 3^10) time at worst; O(letters) nodes.
// Subtle: a found word is taken out, so it is reported once, and the walk goes on, since it may be a prefix.
#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        Prefix root;
        for (const string& word : words) {
            Prefix* node = &root;
            for (const char letter : word) {
                auto& child = node->children[letter - 'a'];
                if (!child) child = make_unique<Prefix>();
                node = child.get();
            }
            node->word = &word;
        }
        vector<string> found;
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[0]); ++col) extend(board, row, col, root, found);
        }
        return found;
    }

private:
    static constexpr char in_use = '#';

    struct Prefix {
        array<unique_ptr<Prefix>, 26> children;
        const string* word = nullptr;
    };

    static void extend(vector<vector<char>>& board, int row, int col, Prefix& before, vector<string>& found) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[0])) return;
        const char letter = board[row][col];
        if (letter == in_use || !before.children[letter - 'a']) return;
        Prefix& node = *before.children[letter - 'a'];
        if (node.word) found.push_back(*exchange(node.word, nullptr));
        board[row][col] = in_use;
        extend(board, row - 1, col, node, found);
        extend(board, row + 1, col, node, found);
        extend(board, row, col - 1, node, found);
        extend(board, row, col + 1, node, found);
        board[row][col] = letter;
    }
};
