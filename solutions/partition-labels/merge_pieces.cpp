// Idea: start a piece at each character. If its letter came before, join the pieces back to that place.
// Cost: O(n) time; O(1) memory besides the answer.
#include <array>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> partitionLabels(string s) {
        array<int, 26> first;
        first.fill(-1);
        vector<int> lengths;
        for (int i = 0; i < ssize(s); ++i) {
            int& seen_at = first[s[i] - 'a'];
            if (seen_at < 0) seen_at = i;
            int length = 1;
            while (i - length >= seen_at) {
                length += lengths.back();
                lengths.pop_back();
            }
            lengths.push_back(length);
        }
        return lengths;
    }
};
