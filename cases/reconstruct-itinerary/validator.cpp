// Some trip from JFK uses every ticket: all can be reached, and the flights balance but for the two ends.
#include <gridjudge/v1.h>

#include <map>

bool validate(const std::vector<std::vector<std::string>>& tickets) {
    std::map<std::string, std::vector<std::string>> flights;
    std::map<std::string, int> arrivals{{"JFK", 1}};
    for (const auto& ticket : tickets) {
        flights[ticket[0]].push_back(ticket[1]);
        ++arrivals[ticket[1]];
    }
    for (const auto& [airport, departures] : flights) {
        if (std::ssize(departures) > arrivals[airport]) return false;
    }
    std::vector<std::string> reached{"JFK"};
    while (!reached.empty()) {
        const auto entry = flights.extract(reached.back());
        reached.pop_back();
        if (entry) reached.insert(reached.end(), entry.mapped().begin(), entry.mapped().end());
    }
    return flights.empty();
}
