// Idea: grow a palindrome outwards from every centre, which is a character or the gap between two.
// Cost: O(n^2) time; O(1) memory.
// Subtle: the growing stops one step too far on both sides.
#include <string>
using namespace std;

class Solution {
public:
    string longestPalindrome(const string& s) {
        const int n = ssize(s);
        int start = 0, longest = 0;
        for (int centre = 0; centre < 2 * n - 1; ++centre) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < n && s[left] == s[right]) {
                --left;
                ++right;
            }
            if (right - left - 1 > longest) {
                start = left + 1;
                longest = right - left - 1;
            }
        }
        return s.substr(start, longest);
    }
};
