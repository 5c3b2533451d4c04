// The bound on the answer holds for every cell, so that counting from the start in `int` never overflows.
#include <gridjudge/v1.h>

bool validate(const std::vector<std::vector<int>>& obstacleGrid) {
    std::vector<long long> paths(obstacleGrid[0].size());
    paths[0] = 1;
    for (const auto& row : obstacleGrid) {
        for (std::size_t c = 0; c < row.size(); ++c) {
            if (c > 0) paths[c] += paths[c - 1];
            if (paths[c] > 2'000'000'000) return false;
            if (row[c] == 1) paths[c] = 0;
        }
    }
    return true;
}
