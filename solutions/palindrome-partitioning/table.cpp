// Idea: the ways to cut a prefix are those of a shorter prefix, with one palindrome added.
// Cost: O(n 2^n) time and memory.
// Subtle: a stretch is a palindrome if its ends agree and the stretch inside, which ends earlier, is one.
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<vector<string>> partition(const string& s) {
        const int n = ssize(s);
        vector<vector<bool>> palindrome(n, vector<bool>(n));
        vector<vector<vector<string>>> ways(n + 1);
        ways[0].emplace_back();
        for (int last = 0; last < n; ++last) {
            for (int first = 0; first <= last; ++first) {
                palindrome[first][last] =
                    s[first] == s[last] && (last - first < 2 || palindrome[first + 1][last - 1]);
                if (!palindrome[first][last]) continue;
                for (vector<string> pieces : ways[first]) {
                    pieces.push_back(s.substr(first, last - first + 1));
                    ways[last + 1].push_back(std::move(pieces));
                }
            }
        }
        return ways[n];
    }
};
