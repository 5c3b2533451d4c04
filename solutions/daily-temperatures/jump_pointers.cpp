// Idea: go backwards, and skip from a day that is not warmer straight to the next day warmer than that one.
// Cost: O(n) time; O(1) memory beyond the answer.
#include <iterator>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        const int n = ssize(temperatures);
        vector<int> wait(n);
        for (int day = n - 2; day >= 0; --day) {
            int later = day + 1;
            while (temperatures[later] <= temperatures[day] && wait[later] > 0) later += wait[later];
            if (temperatures[later] > temperatures[day]) wait[day] = later - day;
        }
        return wait;
    }
};
