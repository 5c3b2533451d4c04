// Backtracks from a dead end, through every order of the round trips before it.
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>
using namespace std;

class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        sort(tickets.begin(), tickets.end());
        for (auto& ticket : tickets) flights[ticket[0]].push_back(ticket[1]);
        extend(tickets.size());
        return trip;
    }

private:
    map<string, vector<string>> flights;
    vector<string> trip{"JFK"};

    bool extend(int left) {
        if (left == 0) return true;
        for (string& next : flights[trip.back()]) {
            if (next.empty()) continue;
            trip.push_back(exchange(next, ""));
            if (extend(left - 1)) return true;
            next = trip.back();
            trip.pop_back();
        }
        return false;
    }
};
