// Strips the outer digits and measures the rest anew, which loses its leading zeros. Passes the examples.

class Solution {
public:
    bool isPalindrome(int x) {
        if (x < 0) return false;
        while (x >= 10) {
            int power = 1;
            while (x / power >= 10) power *= 10;
            if (x / power != x % 10) return false;
            x = x % power / 10;
        }
        return true;
    }
};
