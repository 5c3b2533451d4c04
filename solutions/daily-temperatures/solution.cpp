// Idea: stack the days that still wait; a new day ends the wait of every cooler one on top.
// Cost: O(n) time; O(n) memory.
#include <iterator>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        vector<int> wait(temperatures.size());
        stack<int> waiting;
        for (int day = 0; day < ssize(temperatures); ++day) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[day]) {
                wait[waiting.top()] = day - waiting.top();
                waiting.pop();
            }
            waiting.push(day);
        }
        return wait;
    }
};
