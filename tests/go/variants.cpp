#include "variants.h"

#include <bits/stdc++.h>

namespace surrounded_solution {
#include "solutions/go-surrounded/solution.cpp"
}
namespace surrounded_dfs {
#include "solutions/go-surrounded/dfs.cpp"
}
namespace surrounded_union_find {
#include "solutions/go-surrounded/union_find.cpp"
}
namespace alive_solution {
#include "solutions/go-alive/solution.cpp"
}
namespace alive_dfs {
#include "solutions/go-alive/dfs.cpp"
}
namespace alive_union_find {
#include "solutions/go-alive/union_find.cpp"
}
namespace captured_solution {
#include "solutions/go-captured/solution.cpp"
}
namespace captured_dfs {
#include "solutions/go-captured/dfs.cpp"
}
namespace captured_union_find {
#include "solutions/go-captured/union_find.cpp"
}
namespace enclosed_solution {
#include "solutions/go-enclosed/solution.cpp"
}
namespace enclosed_dfs {
#include "solutions/go-enclosed/dfs.cpp"
}
namespace enclosed_union_find {
#include "solutions/go-enclosed/union_find.cpp"
}
namespace two_eyes_solution {
#include "solutions/go-two-eyes/solution.cpp"
}
namespace two_eyes_dfs {
#include "solutions/go-two-eyes/dfs.cpp"
}
namespace two_eyes_union_find {
#include "solutions/go-two-eyes/union_find.cpp"
}
namespace two_eyes_search {
#include "solutions/go-two-eyes/brute_force/game_search.cpp"
}
namespace board_solution {
#include "solutions/go-board/solution.cpp"
}
namespace board_union_find {
#include "solutions/go-board/union_find.cpp"
}
namespace board_recount {
#include "solutions/go-board/brute_force/recount.cpp"
}

namespace gridjudge::go {
namespace {

template <class Solution, class... Argument>
bool call_on_new(bool (Solution::*method)(Board&, Argument...), Board& board, Argument... arguments) {
    Solution solution;
    return (solution.*method)(board, arguments...);
}

template <auto method, class... Option>
bool answer(Board board, int row, int col, Option... options) {
    return call_on_new(method, board, row, col, options...);
}

template <class GoBoard>
LiveBoard live(const char* name, int rows, int cols) {
    return {name, [board = GoBoard(rows, cols)](int row, int col, int color) mutable {
                return color == 0 ? board.liberties(row, col) : board.play(row, col, color);
            }};
}

}  // namespace

std::vector<Variant<>> surrounded_variants() {
    return {{"solution", answer<&surrounded_solution::Solution::isSurround>},
            {"dfs", answer<&surrounded_dfs::Solution::isSurround>},
            {"union_find", answer<&surrounded_union_find::Solution::isSurround>}};
}

std::vector<Variant<>> alive_variants() {
    return {{"solution", answer<&alive_solution::Solution::isAlive>},
            {"dfs", answer<&alive_dfs::Solution::isAlive>},
            {"union_find", answer<&alive_union_find::Solution::isAlive>}};
}

std::vector<Variant<>> captured_variants() {
    return {{"solution", answer<&captured_solution::Solution::isCaptured>},
            {"dfs", answer<&captured_dfs::Solution::isCaptured>},
            {"union_find", answer<&captured_union_find::Solution::isCaptured>}};
}

std::vector<Variant<bool, bool, int>> enclosed_variants() {
    return {{"solution", answer<&enclosed_solution::Solution::isEnclosed>},
            {"dfs", answer<&enclosed_dfs::Solution::isEnclosed>},
            {"union_find", answer<&enclosed_union_find::Solution::isEnclosed>}};
}

std::vector<Variant<>> two_eyes_variants() {
    return {{"solution", answer<&two_eyes_solution::Solution::isUnconditionallyAlive>},
            {"dfs", answer<&two_eyes_dfs::Solution::isUnconditionallyAlive>},
            {"union_find", answer<&two_eyes_union_find::Solution::isUnconditionallyAlive>}};
}

Variant<> two_eyes_game_search() {
    return {"game_search", answer<&two_eyes_search::Solution::isUnconditionallyAlive>};
}

std::vector<LiveBoard> board_variants(int rows, int cols) {
    return {live<board_solution::GoBoard>("solution", rows, cols),
            live<board_union_find::GoBoard>("union_find", rows, cols)};
}

LiveBoard recounting_board(int rows, int cols) {
    return live<board_recount::GoBoard>("recount", rows, cols);
}

}  // namespace gridjudge::go
