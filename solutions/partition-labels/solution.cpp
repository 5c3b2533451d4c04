// Idea: a piece must reach the last occurrence of each of its letters, so cut as soon as it does.
// Cost: O(n) time; O(1) memory besides the answer.
#include <algorithm>
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        array<int, 26> last{};
        for (int i = 0; i < ssize(s); ++i) last[s[i] - 'a'] = i;
        vector<int> lengths;
        int start = 0, end = 0;
        for (int i = 0; i < ssize(s); ++i) {
            end = max(end, last[s[i] - 'a']);
            if (i == end) {
                lengths.push_back(end - start + 1);
                start = i + 1;
            }
        }
        return lengths;
    }
};
