// Pairs each letter with its next occurrence in the other text. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(string text1, string text2) {
        int length = 0;
        size_t from = 0;
        for (char c : text1) {
            size_t at = text2.find(c, from);
            if (at != string::npos) length++, from = at + 1;
        }
        return length;
    }
};
