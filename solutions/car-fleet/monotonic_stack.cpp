// Idea: from the rear forwards, stack times of arrival; a car absorbs the fleets behind that are no later.
// Cost: O(n log n) time; O(n) memory.
// Subtle: one division in double keeps equal times equal and different ones apart; float does not.
#include <iterator>
#include <map>
#include <stack>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        map<int, double> time_from;
        for (int i = 0; i < ssize(position); ++i) {
            time_from[position[i]] = static_cast<double>(target - position[i]) / speed[i];
        }
        stack<double> fleets;
        for (const auto& [start, time] : time_from) {
            while (!fleets.empty() && fleets.top() <= time) fleets.pop();
            fleets.push(time);
        }
        return ssize(fleets);
    }
};
