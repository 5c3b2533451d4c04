// Goes through all the waiting days on each new day, which is quadratic if it never gets warmer.
#include <list>
#include <vector>
using namespace std;

class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& t) {
        vector<int> wait(t.size());
        list<int> waiting;
        for (int i = 0; i < (int)t.size(); waiting.push_back(i++)) {
            for (auto day = waiting.begin(); day != waiting.end();) {
                if (t[*day] < t[i])
                    wait[*day] = i - *day, day = waiting.erase(day);
                else
                    ++day;
            }
        }
        return wait;
    }
};
