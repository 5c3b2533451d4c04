// Reverses the whole number in 32 bits. Passes the examples.

class Solution {
public:
    bool isPalindrome(int x) {
        int reversed = 0;
        for (int rest = x; rest > 0; rest /= 10) reversed = 10 * reversed + rest % 10;
        return reversed == x;
    }
};
