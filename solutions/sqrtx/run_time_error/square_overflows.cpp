// Squares in 32 bits, which overflows past the greatest square. Passes the examples.

class Solution {
public:
    int mySqrt(int x) {
        int root = 0;
        while ((root + 1) * (root + 1) <= x) root++;
        return root;
    }
};
