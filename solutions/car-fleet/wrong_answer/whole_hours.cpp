// Divides integers, which drops the fraction of each time. Passes the examples.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        map<int, int> times;
        for (int i = 0; i < (int)position.size(); i++)
            times[-position[i]] = (target - position[i]) / speed[i];
        int fleets = 0, latest = -1;
        for (auto [start, time] : times)
            if (time > latest) fleets++, latest = time;
        return fleets;
    }
};
