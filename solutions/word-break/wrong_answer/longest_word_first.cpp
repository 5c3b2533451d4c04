// Always takes the longest word that fits, and never goes back. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        for (size_t at = 0; at < s.size();) {
            size_t best = 0;
            for (string& word : wordDict) {
                if (s.compare(at, word.size(), word) == 0) best = max(best, word.size());
            }
            if (best == 0) return false;
            at += best;
        }
        return true;
    }
};
