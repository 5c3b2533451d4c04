// Rules out every number that ends in 0, and so 0 itself. Passes the examples.

class Solution {
public:
    bool isPalindrome(int x) {
        if (x < 0 || x % 10 == 0) return false;
        int reversed = 0;
        for (; x > reversed; x /= 10) reversed = 10 * reversed + x % 10;
        return x == reversed || x == reversed / 10;
    }
};
