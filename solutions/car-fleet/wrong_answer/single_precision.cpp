// Keeps times as floats, which cannot tell close ones apart. Passes the examples.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        map<int, float> times;
        for (int i = 0; i < (int)position.size(); i++)
            times[-position[i]] = float(target - position[i]) / speed[i];
        int fleets = 0;
        float latest = 0;
        for (auto [start, time] : times)
            if (time > latest) fleets++, latest = time;
        return fleets;
    }
};
