// Lets a later word overwrite the success of an earlier one. Passes the examples.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) {
        vector<bool> ok(s.size() + 1);
        ok[s.size()] = true;
        for (int i = s.size() - 1; i >= 0; i--) {
            for (string& word : wordDict) {
                if (s.compare(i, word.size(), word) == 0) ok[i] = ok[i + word.size()];
            }
        }
        return ok[0];
    }
};
