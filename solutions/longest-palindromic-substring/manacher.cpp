// Idea: Manacher's algorithm: inside a palindrome, a centre starts from the radius of its mirror image.
// Cost: O(n) time and memory.
// Subtle: separators make every length odd, and a radius among them is a length in `s`.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestPalindrome(const string& s) {
        string spaced = "#";
        for (const char symbol : s) spaced += {symbol, '#'};
        const int n = ssize(spaced);
        vector<int> radius(n, 0);
        int furthest = 0, best = 0;  // The centres of the palindrome that ends last, and of the longest.
        for (int i = 1; i < n; ++i) {
            const int end = furthest + radius[furthest];
            int r = i < end ? min(radius[2 * furthest - i], end - i) : 0;
            while (i - r > 0 && i + r + 1 < n && spaced[i - r - 1] == spaced[i + r + 1]) ++r;
            radius[i] = r;
            if (i + r > end) furthest = i;
            if (r >= radius[best]) best = i;
        }
        return s.substr((best - radius[best]) / 2, radius[best]);
    }
};
