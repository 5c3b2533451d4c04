// Tickets are made from a trip, so that one exists.
#include <set>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Airports = std::vector<std::string>;
using Tickets = std::vector<std::vector<std::string>>;

// Sorted codes other than JFK. Half the time they look like it and like each other.
Airports any_airports(Random& random, int count) {
    const std::string letters = count < 100 && random.one_in(2) ? "AFJKZ" : "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    std::set<std::string> codes;
    while (std::ssize(codes) < count) {
        std::string code = "JFK";
        for (char& letter : code) letter = random.pick(letters);
        if (code != "JFK") codes.insert(code);
    }
    return {codes.begin(), codes.end()};
}

Tickets tickets_of(Random& random, const Airports& trip) {
    Tickets tickets(trip.size() - 1);
    for (std::size_t i = 0; i < tickets.size(); ++i) tickets[i] = {trip[i], trip[i + 1]};
    random.shuffle(tickets);
    return tickets;
}

Tickets wandering(Random& random, int size) {
    Airports airports = any_airports(random, random.between(1, random.pick({3, size / 3 + 1, size})));
    airports.emplace_back("JFK");
    Airports trip{"JFK"};
    while (std::ssize(trip) <= size) {
        const std::string next = random.pick(airports);
        if (next != trip.back()) trip.push_back(next);
    }
    return tickets_of(random, trip);
}

Tickets no_airport_twice(Random& random, int size) {
    Airports trip = any_airports(random, size);
    random.shuffle(trip);
    trip.insert(trip.begin(), "JFK");
    return tickets_of(random, trip);
}

// The least airport is a hub with many round trips, but must wait until a round trip from JFK is done.
Tickets early_hub(Random& random, int size) {
    const Airports airports = any_airports(random, size / 2 + 2);
    Airports trip{"JFK", airports.back(), "JFK", airports[0]};
    for (int i = 1; std::ssize(trip) <= size; ++i) trip.insert(trip.end(), {airports[i], airports[0]});
    trip.resize(size + 1);
    return tickets_of(random, trip);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("wandering", wandering, 12);
    add.worst_case("no_airport_twice", no_airport_twice);
    add.worst_case("early_hub", early_hub);
}
