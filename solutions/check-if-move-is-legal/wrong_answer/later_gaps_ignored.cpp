// Checks that the line starts with an opponent, but lets it cross free cells after that.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        char other = 'B' + 'W' - color;
        for (int way = 0; way < 9; ++way) {
            string ray;
            for (size_t r = rMove, c = cMove; way != 4 && r < 8 && c < 8; r += way / 3 - 1, c += way % 3 - 1)
                ray += board[r][c];
            if (ray.size() >= 3 && ray[1] == other && ray.find(color) != string::npos) return true;
        }
        return false;
    }
};
