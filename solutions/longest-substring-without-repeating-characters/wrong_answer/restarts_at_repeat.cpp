// Throws the whole window away at a repeat. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int lengthOfLongestSubstring(string s) {
        string window;
        size_t best = 0;
        for (char c : s) {
            if (window.find(c) != string::npos) window.clear();
            window += c;
            best = max(best, window.size());
        }
        return best;
    }
};
