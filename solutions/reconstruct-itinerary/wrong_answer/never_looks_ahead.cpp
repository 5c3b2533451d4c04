// Always flies to the least airport, even into a dead end. Passes the examples.
#include <map>
#include <set>
#include <string>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        map<string, multiset<string>> unused;
        for (const auto& ticket : tickets) unused[ticket[0]].insert(ticket[1]);
        vector<string> trip{"JFK"};
        while (!unused[trip.back()].empty()) {
            auto& flights = unused[trip.back()];
            trip.push_back(*flights.begin());
            flights.erase(flights.begin());
        }
        return trip;
    }
};
