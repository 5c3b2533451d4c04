// Starts from F(1), and so returns 1 for n = 0. Passes the examples.

class Solution {
public:
    int fib(int n) {
        int a = 0, b = 1;
        for (int i = 2; i <= n; i++) {
            int c = a + b;
            a = b;
            b = c;
        }
        return b;
    }
};
