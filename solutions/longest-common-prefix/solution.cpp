// Idea: start with the first string, and cut it where each other one departs from it.
// Cost: O(total length) time; O(1) memory besides the answer.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        string prefix = strs[0];
        for (const string& text : strs) prefix.erase(ranges::mismatch(prefix, text).in1, prefix.end());
        return prefix;
    }
};
