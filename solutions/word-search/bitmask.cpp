// Idea: keep each letter's cells in a 64-bit mask, refuse words short of letters, and start at the rarer end.
// Cost: O(mn 3^L) time at worst for a word of L letters, but the two prunings remove the usual bad cases.
// Subtle: rows are 8 bits apart, and the unused bits stop a step sideways from wrapping into another row.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool exist(vector<vector<char>>& board, string word) {
        cellsOf.fill(0);
        for (size_t r = 0; r < board.size(); ++r) {
            for (size_t c = 0; c < board[r].size(); ++c) cellsOf[board[r][c]] |= uint64_t{1} << (8 * r + c);
        }
        for (char letter : word) {
            if (ranges::count(word, letter) > popcount(cellsOf[letter])) return false;
        }
        if (popcount(cellsOf[word.back()]) < popcount(cellsOf[word.front()]))
            reverse(word.begin(), word.end());
        return extend(word.c_str(), ~uint64_t{0}, 0);
    }

private:
    array<uint64_t, 128> cellsOf{};

    bool extend(const char* rest, uint64_t allowed, uint64_t used) const {
        if (*rest == '\0') return true;
        for (uint64_t options = allowed & ~used & cellsOf[*rest]; options != 0; options &= options - 1) {
            const uint64_t cell = options & -options;
            if (extend(rest + 1, cell << 1 | cell >> 1 | cell << 8 | cell >> 8, used | cell)) return true;
        }
        return false;
    }
};
