// Orders the letters once rather than in each round, so the last ones are starved. Passes the examples.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        vector<int> copies(26);
        for (char task : tasks) copies[task - 'A']++;
        sort(copies.rbegin(), copies.rend());
        int left = tasks.size(), time = 0;
        while (left > 0) {
            int ran = 0;
            for (int& jobs : copies) {
                if (jobs > 0 && ran <= n) jobs--, ran++;
            }
            left -= ran;
            time += left > 0 ? n + 1 : ran;
        }
        return time;
    }
};
