// Idea: for each letter, slide the longest window that holds at most k other letters.
// Cost: O(26 n) time; O(1) memory.
#include <algorithm>
#include <string>
using namespace std;

class Solution {
public:
    int characterReplacement(string s, int k) {
        int best = 0;
        for (char letter = 'A'; letter <= 'Z'; ++letter) {
            int others = 0, start = 0;
            for (int end = 0; end < ssize(s); ++end) {
                others += s[end] != letter;
                for (; others > k; ++start) others -= s[start] != letter;
                best = max(best, end + 1 - start);
            }
        }
        return best;
    }
};
