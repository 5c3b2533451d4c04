// Idea: Fleury's algorithm: fly to the least airport from which a breadth-first search still reaches every
// unused ticket.
// Cost: O(E^2 log E) time; O(E) memory.
// Subtle: only one flight from an airport can strand tickets, so the second choice needs no search.
#include <map>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        Flights unused;
        for (const auto& ticket : tickets) unused[ticket[0]].insert(ticket[1]);
        vector<string> trip{"JFK"};
        for (int left = ssize(tickets) - 1; left >= 0; --left) {
            multiset<string>& flights = unused[trip.back()];
            string next = *flights.begin();
            flights.erase(flights.begin());
            if (reachable_tickets(unused, next) < left) {
                const string postponed = exchange(next, *flights.begin());
                flights.erase(flights.begin());
                flights.insert(postponed);
            }
            trip.push_back(next);
        }
        return trip;
    }

private:
    using Flights = map<string, multiset<string>>;

    static int reachable_tickets(Flights& unused, const string& start) {
        set<string> seen{start};
        queue<string> waiting;
        int count = 0;
        for (waiting.push(start); !waiting.empty(); waiting.pop()) {
            for (const string& next : unused[waiting.front()]) {
                ++count;
                if (seen.insert(next).second) waiting.push(next);
            }
        }
        return count;
    }
};
