// Idea: swap the ends, and work inwards.
// Cost: O(n) time; O(1) memory.
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    void reverseString(vector<char>& s) {
        for (int left = 0, right = ssize(s) - 1; left < right; ++left, --right) swap(s[left], s[right]);
    }
};
