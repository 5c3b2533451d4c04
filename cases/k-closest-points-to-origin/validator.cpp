// The answer is unique: the k-th nearest point is strictly nearer than the next.
#include <gridjudge/v1.h>

bool validate(const std::vector<std::vector<int>>& points, int k) {
    std::vector<int> squares;
    squares.reserve(points.size());
    for (const auto& point : points) squares.push_back(point[0] * point[0] + point[1] * point[1]);
    std::ranges::sort(squares);
    return k == std::ssize(squares) || squares[k - 1] < squares[k];
}
