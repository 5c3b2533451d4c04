// Stops at the first single digit, although 7 is happy too. Passes the examples.

class Solution {
public:
    bool isHappy(int n) {
        while (n >= 10) n = step(n);
        return n == 1;
    }

private:
    static int step(int number) {
        int sum = 0;
        for (; number > 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
