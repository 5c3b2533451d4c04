// Points with many equal or nearly equal distances, and a k at which they do not tie.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Point = std::vector<int>;

int square(const Point& point) {
    return point[0] * point[0] + point[1] * point[1];
}

// Within `reach` of the origin, or else as near to the far end of an axis, where the distances differ least.
Point any_point(Random& random, int reach, bool far) {
    const int x = far ? random.pick({-10'000, 10'000}) : random.between(-reach, reach);
    const int y = random.between(-reach, reach);
    return random.one_in(2) ? Point{x, y} : Point{y, x};
}

std::tuple<std::vector<Point>, int> crowded(Random& random, int size, int turn) {
    const int reach = random.pick({3, 20, 100, 10'000});
    std::vector<Point> points(size);
    for (Point& point : points) point = any_point(random, reach, turn % 2 == 1);
    std::ranges::stable_sort(points, {}, square);
    int k = random.between(1, size);
    while (k < size && square(points[k - 1]) == square(points[k])) ++k;
    random.shuffle(points);
    return {points, k};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("crowded", crowded, 8);
}
