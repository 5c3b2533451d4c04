// Idea: add as on paper, starting with a carry of one.
// Cost: O(n) time and memory.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        vector<int> sum(digits.rbegin(), digits.rend());
        int carry = 1;
        for (int& digit : sum) {
            digit += carry;
            carry = digit / 10;
            digit %= 10;
        }
        if (carry > 0) sum.push_back(carry);
        ranges::reverse(sum);
        return sum;
    }
};
