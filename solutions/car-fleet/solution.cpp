// Idea: from the front backwards, a car leads a new fleet if alone it would arrive after the fleet ahead.
// Cost: O(n log n) time; O(n) memory.
// Subtle: times are fractions that may differ by a trillionth, so they are compared by cross-multiplying.
#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<long long, long long>> cars(position.size());
        for (int i = 0; i < ssize(cars); ++i) cars[i] = {target - position[i], speed[i]};
        ranges::sort(cars);
        int fleets = 0;
        long long lead_distance = 0, lead_speed = 1;
        for (const auto& [distance, own_speed] : cars) {
            if (distance * lead_speed > lead_distance * own_speed) {
                ++fleets;
                lead_distance = distance;
                lead_speed = own_speed;
            }
        }
        return fleets;
    }
};
