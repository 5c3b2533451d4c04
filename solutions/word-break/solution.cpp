// Idea: a prefix can be cut if it ends in a word and what comes before that word can be cut.
// Cost: O(n L^2) time after hashing the words, the longest of which has L letters; O(n + words) memory.
#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>
using namespace std;

class Solution {
public:
    bool wordBreak(const string& s, vector<string>& wordDict) {
        const unordered_set<string_view> words(wordDict.begin(), wordDict.end());
        int longest = 0;
        for (const string& word : wordDict) longest = max<int>(longest, ssize(word));
        const string_view text = s;
        vector<bool> can_cut(s.size() + 1);
        can_cut[0] = true;
        for (int end = 1; end <= ssize(s); ++end) {
            for (int start = max(0, end - longest); start < end; ++start) {
                if (can_cut[start] && words.contains(text.substr(start, end - start))) can_cut[end] = true;
            }
        }
        return can_cut.back();
    }
};
