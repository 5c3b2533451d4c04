// Idea: what the first and the last string in dictionary order share, all between them share too.
// Cost: O(total length) time; O(1) memory besides the answer.
#include <algorithm>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    string longestCommonPrefix(vector<string>& strs) {
        const auto [first, last] = ranges::minmax_element(strs);
        size_t length = 0;
        while (length < first->size() && (*first)[length] == (*last)[length]) ++length;
        return first->substr(0, length);
    }
};
