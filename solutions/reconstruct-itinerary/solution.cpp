// Idea: Hierholzer's algorithm: always fly to the least airport left, and write an airport down once it has
// no tickets. That lists the trip backwards.
// Cost: O(E log E) time; O(E) memory.
// Subtle: a dead end is not undone: it is written first, and so becomes the end of the trip.
#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        for (const auto& ticket : tickets) unused[ticket[0]].insert(ticket[1]);
        leave("JFK");
        ranges::reverse(trip);
        return trip;
    }

private:
    map<string, multiset<string>> unused;
    vector<string> trip;

    void leave(const string& airport) {
        multiset<string>& flights = unused[airport];
        while (!flights.empty()) {
            const string next = *flights.begin();
            flights.erase(flights.begin());
            leave(next);
        }
        trip.push_back(airport);
    }
};
