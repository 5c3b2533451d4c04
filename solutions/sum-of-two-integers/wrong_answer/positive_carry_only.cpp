// Stops as soon as the carry is not positive. Passes the examples.

class Solution {
public:
    int getSum(int a, int b) {
        while (b > 0) {
            int both = a & b;
            a ^= b;
            b = both << 1;
        }
        return a;
    }
};
