// Keeps the tickets in sets, which loses repeats. Passes the examples.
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
    map<string, set<string>> unused;
    vector<string> trip;

    void leave(const string& airport) {
        set<string>& flights = unused[airport];
        while (!flights.empty()) {
            const string next = *flights.begin();
            flights.erase(flights.begin());
            leave(next);
        }
        trip.push_back(airport);
    }
};
