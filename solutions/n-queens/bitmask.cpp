// Idea: carry the attacked squares of the next row as three masks; the diagonal ones shift with each row.
// Cost: O(n * n!) time; O(n^2) memory beside the answer.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> solveNQueens(int n) {
        place(n, 0, 0, 0);
        return found;
    }

private:
    vector<vector<string>> found;
    vector<string> rows;

    void place(int n, unsigned straight, unsigned leftward, unsigned rightward) {
        if (ssize(rows) == n) {
            found.push_back(rows);
            return;
        }
        for (int column = 0; column < n; ++column) {
            const unsigned queen = 1U << column;
            if (((straight | leftward | rightward) & queen) != 0) continue;
            rows.emplace_back(n, '.');
            rows.back()[column] = 'Q';
            place(n, straight | queen, (leftward | queen) >> 1, (rightward | queen) << 1);
            rows.pop_back();
        }
    }
};
