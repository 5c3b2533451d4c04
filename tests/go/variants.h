// The right solutions to the Go problems, as functions. The reference comes first in each list.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace gridjudge::go {

using Board = std::vector<std::vector<int>>;

// The board is a copy, because a solution may write on it.
template <class... Option>
struct Variant {
    std::string name;
    bool (*answer)(Board board, int row, int col, Option... options);
};

std::vector<Variant<>> surrounded_variants();
std::vector<Variant<>> alive_variants();
std::vector<Variant<>> captured_variants();
std::vector<Variant<bool, bool, int>> enclosed_variants();
std::vector<Variant<>> two_eyes_variants();
Variant<> two_eyes_game_search();

// A copy is an independent game only for the board from recounting_board().
struct LiveBoard {
    std::string name;
    std::function<int(int row, int col, int color)> game;

    // Plays a stone or, for the colour 0, counts liberties.
    int call(int row, int col, int color) { return game(row, col, color); }
};

std::vector<LiveBoard> board_variants(int rows, int cols);
LiveBoard recounting_board(int rows, int cols);

}  // namespace gridjudge::go
