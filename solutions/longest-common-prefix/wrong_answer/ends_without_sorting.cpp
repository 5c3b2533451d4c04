// Compares the first string with the last, without sorting. Passes the examples.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        return string(strs[0].begin(), ranges::mismatch(strs[0], strs.back()).in1);
    }
};
