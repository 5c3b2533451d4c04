// Idea: sort the words; those that begin with the path so far are a range, which each step narrows.
// Cost: O((letters + m * n * 3^10) * log(words)) time at worst; O(words) memory.
// Subtle: a word that ends here has '\0' as its next letter, so it is first in the range.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findWords(vector<vector<char>>& board, vector<string>& words) {
        ranges::sort(words);
        reported.assign(words.size(), false);
        for (int row = 0; row < ssize(board); ++row) {
            for (int col = 0; col < ssize(board[0]); ++col)
                extend(board, words, row, col, 0, words.begin(), words.end());
        }
        vector<string> found;
        for (int i = 0; i < ssize(words); ++i) {
            if (reported[i]) found.push_back(words[i]);
        }
        return found;
    }

private:
    using Place = vector<string>::const_iterator;
    static constexpr char in_use = '#';

    vector<bool> reported;

    void extend(vector<vector<char>>& board, const vector<string>& words, int row, int col, int depth,
                Place begin, Place end) {
        if (row < 0 || row >= ssize(board) || col < 0 || col >= ssize(board[0])) return;
        const char letter = board[row][col];
        if (letter == in_use) return;
        const auto [first, last] =
            ranges::equal_range(begin, end, letter, {}, [&](const string& word) { return word[depth]; });
        if (first == last) return;
        const bool ends_here = ssize(*first) == depth + 1;
        if (ends_here) reported[first - words.begin()] = true;
        const auto longer = ends_here ? first + 1 : first;
        if (longer == last) return;
        board[row][col] = in_use;
        extend(board, words, row - 1, col, depth + 1, longer, last);
        extend(board, words, row + 1, col, depth + 1, longer, last);
        extend(board, words, row, col - 1, depth + 1, longer, last);
        extend(board, words, row, col + 1, depth + 1, longer, last);
        board[row][col] = letter;
    }
};
