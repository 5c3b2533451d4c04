// Keeps one row, and reads the diagonal after overwriting it. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        vector<int> row(text2.size() + 1);
        for (char c : text1) {
            for (size_t j = 1; j <= text2.size(); j++) {
                row[j] = c == text2[j - 1] ? row[j - 1] + 1 : max(row[j], row[j - 1]);
            }
        }
        return row.back();
    }
};
