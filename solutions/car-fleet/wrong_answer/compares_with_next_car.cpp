// Compares each car with the one ahead rather than with that car's fleet.
#include <map>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        map<int, double> times;
        for (int i = 0; i < (int)position.size(); i++)
            times[-position[i]] = double(target - position[i]) / speed[i];
        int fleets = 0;
        double ahead = 0;
        for (auto [start, time] : times) fleets += time > ahead, ahead = time;
        return fleets;
    }
};
