// Idea: F(2k) = F(k) (2 F(k + 1) - F(k)) and F(2k + 1) = F(k)^2 + F(k + 1)^2, so n can be halved.
// Cost: O(log n) time and memory.
#include <utility>
using namespace std;

class Solution {
public:
    int fib(int n) { return term_and_next(n).first; }

private:
    static pair<int, int> term_and_next(int n) {
        if (n == 0) return {0, 1};
        const auto [a, b] = term_and_next(n / 2);
        const int even = a * (2 * b - a), odd = a * a + b * b;
        if (n % 2 == 0) return {even, odd};
        return {odd, even + odd};
    }
};
