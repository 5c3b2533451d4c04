// Idea: a stretch is a palindrome if its ends agree and what lies between them is one.
// Cost: O(n^2) time and memory.
// Subtle: the inner stretch starts later, so the starts are filled from the back.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int countSubstrings(const string& s) {
        const int n = ssize(s);
        vector<vector<char>> palindrome(n, vector<char>(n));
        int found = 0;
        for (int first = n - 1; first >= 0; --first) {
            for (int last = first; last < n; ++last) {
                palindrome[first][last] =
                    s[first] == s[last] && (last - first < 2 || palindrome[first + 1][last - 1]);
                found += palindrome[first][last];
            }
        }
        return found;
    }
};
