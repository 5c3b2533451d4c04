// Idea: exclusive or adds without carries, and `&` finds the carries; add those in until there are none.
// Cost: At most 32 steps; O(1) memory.
// Subtle: unsigned bits add as negative numbers do, and a carry may fall off their top.

class Solution {
public:
    int getSum(int a, int b) {
        unsigned sum = a, carry = b;
        while (carry != 0) {
            const unsigned both = sum & carry;
            sum ^= carry;
            carry = both << 1;
        }
        return static_cast<int>(sum);
    }
};
