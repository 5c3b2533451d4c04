// Idea: follow each direction recursively, counting the line's length, until a cell settles the matter.
// Cost: at most 27 cells are read, at most 8 calls deep.
// Subtle: the direction never changes, and the first stone of the mover's colour always ends the line.
#include <vector>
using namespace std;

class Solution {
public:
    bool checkMove(vector<vector<char>>& board, int rMove, int cMove, char color) {
        for (const Step& step : steps) {
            if (endsWell(board, rMove + step.rows, cMove + step.cols, step, color, 2)) return true;
        }
        return false;
    }

private:
    struct Step {
        int rows, cols;
    };
    static constexpr Step steps[8] = {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

    // `length` counts the cells from the move up to and including (r, c).
    static bool endsWell(const vector<vector<char>>& board, int r, int c, Step step, char color, int length) {
        if (r < 0 || r >= 8 || c < 0 || c >= 8 || board[r][c] == '.') return false;
        if (board[r][c] == color) return length >= 3;
        return endsWell(board, r + step.rows, c + step.cols, step, color, length + 1);
    }
};
