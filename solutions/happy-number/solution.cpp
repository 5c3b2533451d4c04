// Idea: step until a number comes again; 1 leads to itself.
// Cost: O(log n) time and memory: one step leads to at most 730.
#include <unordered_set>
using namespace std;

class Solution {
public:
    bool isHappy(int n) {
        unordered_set<int> seen;
        while (seen.insert(n).second) n = step(n);
        return n == 1;
    }

private:
    static int step(int number) {
        int sum = 0;
        for (; number > 0; number /= 10) sum += (number % 10) * (number % 10);
        return sum;
    }
};
