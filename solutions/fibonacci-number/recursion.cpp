// Idea: follow the definition.
// Cost: O(1.62^n) time, which the small bound allows; O(n) memory.

class Solution {
public:
    int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
};
