// Idea: grow outwards from every centre, a letter or the gap between two; each step is one palindrome.
// Cost: O(n^2) time; O(1) memory.
#include <string>
using namespace std;

class Solution {
public:
    int countSubstrings(const string& s) {
        const int n = ssize(s);
        int found = 0;
        for (int centre = 0; centre < 2 * n - 1; ++centre) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < n && s[left] == s[right]) {
                ++found;
                --left;
                ++right;
            }
        }
        return found;
    }
};
