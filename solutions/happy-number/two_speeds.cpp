// Idea: a walker that takes two steps at a time meets one that takes single steps, on the final cycle.
// Cost: O(log n) time; O(1) memory.

class Solution {
public:
    bool isHappy(int n) {
        int slow = n, fast = step(n);
        while (slow != fast) {
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

private:
    static int step(int number) {
        int sum = 0;
        for (; number > 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
