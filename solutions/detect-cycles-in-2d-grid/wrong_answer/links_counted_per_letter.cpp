// Compares links with cells for each letter, not each region, so a stray cell of that letter hides a cycle.
#include <vector>
using namespace std;

class Solution {
public:
    bool containsCycle(vector<vector<char>>& grid) {
        int cells[26] = {}, links[26] = {};
        for (size_t r = 0; r < grid.size(); ++r) {
            for (size_t c = 0; c < grid[r].size(); ++c) {
                int letter = grid[r][c] - 'a';
                ++cells[letter];
                links[letter] += r > 0 && grid[r - 1][c] == grid[r][c];
                links[letter] += c > 0 && grid[r][c - 1] == grid[r][c];
            }
        }
        for (int letter = 0; letter < 26; ++letter)
            if (cells[letter] > 0 && links[letter] >= cells[letter]) return true;
        return false;
    }
};
