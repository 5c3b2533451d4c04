// Idea: slide a window of two neighbouring terms along the sequence.
// Cost: O(n) time; O(1) memory.

class Solution {
public:
    int fib(int n) {
        int current = 0, next = 1;
        for (int i = 0; i < n; ++i) {
            const int sum = current + next;
            current = next;
            next = sum;
        }
        return current;
    }
};
