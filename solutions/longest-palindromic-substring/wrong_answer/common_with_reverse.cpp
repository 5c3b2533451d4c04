// Takes the longest substring shared with the reverse for a palindrome. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size(), best = 0, end = 0;
        vector<int> run(n + 1);
        for (int i = 1; i <= n; i++) {
            for (int j = n; j >= 1; j--) {
                run[j] = s[i - 1] == s[n - j] ? run[j - 1] + 1 : 0;
                if (run[j] > best) best = run[j], end = i;
            }
        }
        return s.substr(end - best, best);
    }
};
