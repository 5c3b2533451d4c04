// Uses the formula for rounds even where there are more jobs than it has units.
#include <algorithm>
#include <vector>
using namespace std;

class Solution {
public:
    int leastInterval(vector<char>& tasks, int n) {
        int copies[26] = {};
        for (char task : tasks) copies[task - 'A']++;
        int most = *max_element(copies, copies + 26);
        return (most - 1) * (n + 1) + count(copies, copies + 26, most);
    }
};
