// Idea: trailing nines become zeros, and the digit before them goes up.
// Cost: O(n) time; O(1) memory besides the answer.
// Subtle: if all are nines, that digit is a new one.
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> plusOne(vector<int>& digits) {
        for (int i = ssize(digits) - 1; i >= 0; --i) {
            if (digits[i] < 9) {
                ++digits[i];
                return digits;
            }
            digits[i] = 0;
        }
        digits.insert(digits.begin(), 1);
        return digits;
    }
};
