// Idea: the commonest letter needs most - 1 rounds of n + 1 units, and then one for each letter that ties.
// Cost: O(tasks) time; O(1) memory.
// Subtle: if the jobs do not fit in those rounds, the rounds can grow, and then no unit is idle.
#include <algorithm>
#include <array>
#include <vector>
using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        array<int, 26> copies{};
        for (const char task : tasks) ++copies[task - 'A'];
        const int most = ranges::max(copies);
        const int tied = ranges::count(copies, most);
        return max<int>(ssize(tasks), (most - 1) * (n + 1) + tied);
    }
};
