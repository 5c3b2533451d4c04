// Only legal positions: every chain has a liberty.
#include "gridjudge/v1.h"

bool validate(const gridjudge::v1::Grid<int>& board, int /*r*/, int /*c*/) {
    using namespace gridjudge::shapes;
    const int rows = static_cast<int>(board.size());
    const int cols = static_cast<int>(board[0].size());
    Pattern breathless = paint(rows, cols, [&](int r, int c) { return board[r][c]; });

    // Air spreads from an empty point to any stone, and from a stone to those of its own colour.
    std::vector<Cell> aired;
    aired.reserve(breathless.cells.size());
    for (int r = 0; r < rows; ++r) {
        for (int c = 0; c < cols; ++c) {
            if (board[r][c] == 0) aired.push_back({r, c});
        }
    }
    for (std::size_t next = 0; next < aired.size(); ++next) {
        const Cell from = aired[next];
        const int color = board[from.row][from.col];
        for (const Cell step : steps) {
            const Cell to = from + step;
            if (!breathless.contains(to) || breathless.at(to) == 0) continue;
            if (color != 0 && breathless.at(to) != color) continue;
            breathless.at(to) = 0;
            aired.push_back(to);
        }
    }
    return aired.size() == breathless.cells.size();
}
