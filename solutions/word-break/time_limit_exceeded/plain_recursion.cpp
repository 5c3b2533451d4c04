// Tries every way to cut, and remembers no failure.
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(string s, vector<string>& wordDict) { return from(0, s, wordDict); }

private:
    bool from(size_t at, string& s, vector<string>& words) {
        if (at == s.size()) return true;
        for (string& word : words) {
            if (s.compare(at, word.size(), word) == 0 && from(at + word.size(), s, words)) return true;
        }
        return false;
    }
};
