// There are exactly two islands.
#include <gridjudge/v1.h>

bool validate(const std::vector<std::vector<int>>& grid) {
    namespace shapes = gridjudge::shapes;
    const int n = static_cast<int>(grid.size());
    shapes::Pattern land = shapes::paint(n, n, [&](int r, int c) { return grid[r][c]; });
    for (int island = 0; island < 2; ++island) {
        const shapes::Cell first = shapes::first_cell(land, 1);
        if (land.at(first) != 1) return false;
        for (const shapes::Cell cell : shapes::region(land, first)) land.at(cell) = 0;
    }
    return land.label_count() == 1;
}
