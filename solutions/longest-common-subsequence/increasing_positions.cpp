// Idea: replace each letter of `text1` by its positions in `text2`, and find a longest increasing run.
// Cost: O(m + n + r log n) time for r pairs of equal letters; O(n) memory.
// Subtle: a letter's positions are listed backwards, so that the run uses at most one of them.
#include <algorithm>
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    int longestCommonSubsequence(const string& text1, const string& text2) {
        array<vector<int>, 26> positions;
        for (int j = ssize(text2) - 1; j >= 0; --j) positions[text2[j] - 'a'].push_back(j);
        vector<int> ends;
        for (const char letter : text1) {
            for (const int position : positions[letter - 'a']) {
                const auto place = ranges::lower_bound(ends, position);
                if (place == ends.end()) {
                    ends.push_back(position);
                } else {
                    *place = position;
                }
            }
        }
        return ssize(ends);
    }
};
