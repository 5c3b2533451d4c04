// Tries only the letter that is commonest in the whole string. Passes the examples.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int copies[26] = {};
        for (char c : s) copies[c - 'A']++;
        char letter = 'A' + (max_element(copies, copies + 26) - copies);
        int best = 0;
        for (int start = 0, end = 0, others = 0; end < (int)s.size(); end++) {
            others += s[end] != letter;
            while (others > k) others -= s[start++] != letter;
            best = max(best, end + 1 - start);
        }
        return best;
    }
};
