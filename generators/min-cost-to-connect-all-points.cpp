// Layouts in which links tie, or in which the nearest points form separate clusters.
#include <set>

#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Points = std::vector<std::vector<int>>;

constexpr int largest = 1'000'000;

Points clusters(Random& random, int size) {
    const int reach = random.pick({size / 4 + 2, 1000});
    const int spread = random.pick({10 * reach, largest - reach});
    Points centres(random.between(1, std::min(size, 12)), {0, 0});
    for (auto& centre : centres) {
        for (int& coordinate : centre) coordinate = random.between(-spread, spread);
    }
    std::set<std::vector<int>> taken;
    Points points;
    while (std::ssize(points) < size) {
        std::vector<int> point = random.pick(centres);
        for (int& coordinate : point) coordinate += random.between(-reach, reach);
        if (taken.insert(point).second) points.push_back(point);
    }
    return points;
}

// Evenly spread over the whole range, for a great answer.
Points lattice(Random& random, int size) {
    int side = 2;
    while (side * side < size) ++side;
    const int gap = 2 * largest / (side - 1);
    Points points(size);
    for (int i = 0; i < size; ++i) points[i] = {i / side * gap - largest, i % side * gap - largest};
    random.shuffle(points);
    return points;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("clusters", clusters, 2);
    add.worst_case("lattice", lattice);
}
