// Idea: move digits from the end of `x` to a second number until that has half of them.
// Cost: O(log x) time; O(1) memory.
// Subtle: a trailing zero would vanish from the reversed half, so it is ruled out first.

class Solution {
public:
    bool isPalindrome(int x) {
        if (x < 0 || (x % 10 == 0 && x != 0)) return false;
        int reversed = 0;
        for (; x > reversed; x /= 10) reversed = 10 * reversed + x % 10;
        return x == reversed || x == reversed / 10;
    }
};
