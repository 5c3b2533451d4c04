// Flights among which the limit on stops decides the price.
#include "graphs/edge_lists.h"
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::graphs;
using Input = std::tuple<int, Edges, int, int, int>;

constexpr int most_cities = 100;
constexpr int highest_price = 10'000;

int pairs(int cities) {
    return cities * (cities - 1) / 2;
}

// The trip is from what was the first city to what was the last.
Input finished(Random& random, Edges flights, int cities, int stops) {
    const std::vector<int> names = relabel(random, flights, cities);
    return {cities, flights, names.front(), names.back(), stops};
}

Input reachable(Random& random, int size) {
    const int cities = often_most(random, 2, std::min(size, most_cities));
    Edges flights = any_tree(random, cities);
    const int total = std::min(pairs(cities), random.pick({3 * cities / 2, 3 * cities, pairs(cities)}));
    fill_up(random, flights, cities, total, Direction::Any);
    add_weights(random, flights, 1, highest_price);
    const int stops = random.below(random.one_in(2) ? cities : std::min(cities, 4));
    return finished(random, flights, cities, stops);
}

// Each further stop makes the trip cheaper.
Input dear_shortcuts(Random& random, int size) {
    const int cities = std::clamp(size, 2, most_cities);
    Edges flights = path(cities);
    fill_up(random, flights, cities, often_most(random, cities, pairs(cities)), Direction::Upward);
    weigh_by_span(random, flights, highest_price);
    const int stops = random.below(cities);
    return finished(random, flights, cities, stops);
}

// The greatest answer, with just enough stops; odd turns allow one too few.
Input dearest_chain(Random& random, int size, int turn) {
    const int cities = std::clamp(size, 3, most_cities);
    Edges flights = path(cities);
    for (auto& flight : flights) flight.push_back(highest_price);
    return finished(random, flights, cities, cities - 2 - turn % 2);
}

// Cheap flights among all other cities, and then a dear one to the last; odd turns lack it.
Input cheap_detours(Random& random, int size, int turn) {
    const int cities = std::clamp(size, 3, most_cities);
    Edges flights = path(cities - 1);
    fill_up(random, flights, cities - 1, std::min(pairs(cities) - 1, 10 * cities), Direction::Any);
    add_weights(random, flights, 1, 20);
    if (turn % 2 == 0) flights.push_back({cities - 2, cities - 1, highest_price});
    return finished(random, flights, cities, cities - 1);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("reachable", reachable, 10);
    add.random("dear_shortcuts", dear_shortcuts, 8);
    add.worst_case("dearest_chain", dearest_chain, 4);
    add.worst_case("cheap_detours", cheap_detours, 2);
}
