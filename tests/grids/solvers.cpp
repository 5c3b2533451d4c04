#include "tests/grids/solvers.h"

#include "tests/grids/variants.h"

namespace gridjudge::grids {
namespace {

template <class Solution>
bool contains_cycle(Board& grid) {
    return Solution().containsCycle(grid);
}

// With all its passes, bit_parallel shrinks a small grid to nothing and never uses its union-find.
template <int passes>
bool contains_cycle_portably(Board& grid) {
    return cycle_bit_parallel::LinkGrid<cycle_bit_parallel::Portable>::hasCycle(grid, passes);
}

#if defined(__x86_64__)
[[gnu::target("avx2,bmi,popcnt")]] bool contains_cycle_with_avx2(Board& grid) {
    return cycle_bit_parallel::LinkGrid<cycle_bit_parallel::Avx2>::hasCycle(grid, 3);
}

[[gnu::target("avx512bw")]] bool contains_cycle_with_avx512(Board& grid) {
    return cycle_bit_parallel::LinkGrid<cycle_bit_parallel::Avx512>::hasCycle(grid, 2);
}
#endif

template <class Solution>
bool is_legal(Board& board, int row, int col, char color) {
    return Solution().checkMove(board, row, col, color);
}

// Steps to the next grid like an odometer; false after the last.
bool next_grid(Board& grid, int letters) {
    for (auto& row : grid) {
        for (char& letter : row) {
            if (++letter < 'a' + letters) return true;
            letter = 'a';
        }
    }
    return false;
}

char opponent_of(char color) {
    return color == 'B' ? 'W' : 'B';
}

Board after_move(Board board, int row, int col, char color) {
    const auto holds = [&](unsigned r, unsigned c, char stone) {
        return r < 8 && c < 8 && board[r][c] == stone;
    };
    for (int dr = -1; dr <= 1; ++dr) {
        for (int dc = -1; dc <= 1; ++dc) {
            int end = 1;
            while (holds(row + end * dr, col + end * dc, opponent_of(color))) ++end;
            if (!holds(row + end * dr, col + end * dc, color)) continue;
            while (--end > 0) board[row + end * dr][col + end * dc] = color;
        }
    }
    board[row][col] = color;
    return board;
}

void play_on(const MoveSolver& solver, Board board, char color, std::span<int> games) {
    for (int row = 0; row < 8; ++row) {
        for (int col = 0; col < 8; ++col) {
            if (board[row][col] != '.' || !solver.is_legal(board, row, col, color)) continue;
            ++games.front();
            if (games.size() == 1) continue;
            play_on(solver, after_move(board, row, col, color), opponent_of(color), games.subspan(1));
        }
    }
}

}  // namespace

const std::vector<CycleSolver>& cycle_solvers() {
    static const std::vector<CycleSolver> all{
        {"solution", contains_cycle<cycle_reference::Solution>},
        {"dfs", contains_cycle<cycle_dfs::Solution>},
        {"dfs_iterative", contains_cycle<cycle_dfs_iterative::Solution>},
        {"bfs", contains_cycle<cycle_bfs::Solution>},
        {"union_find", contains_cycle<cycle_union_find::Solution>},
        {"bit_parallel", contains_cycle<cycle_bit_parallel::Solution>},
        {"bit_parallel, portable, no pass", contains_cycle_portably<0>},
        {"bit_parallel, portable, 1 pass", contains_cycle_portably<1>},
#if defined(__x86_64__)
        {"bit_parallel, AVX2 if present, 3 passes",
         __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") ? contains_cycle_with_avx2
                                                                         : contains_cycle_portably<3>},
        {"bit_parallel, AVX-512 if present, 2 passes",
         __builtin_cpu_supports("avx512bw") ? contains_cycle_with_avx512 : contains_cycle_portably<2>},
#endif
    };
    return all;
}

const std::vector<MoveSolver>& move_solvers() {
    static const std::vector<MoveSolver> all{
        {"solution", is_legal<move_reference::Solution>},
        {"dfs", is_legal<move_dfs::Solution>},
        {"bitboard", is_legal<move_bitboard::Solution>},
    };
    return all;
}

int count_grids_with_cycle(const CycleSolver& solver, int rows, int cols, int letters) {
    Board grid(rows, std::vector<char>(cols, 'a'));
    int count = 0;
    do {
        count += solver.contains_cycle(grid) ? 1 : 0;
    } while (next_grid(grid, letters));
    return count;
}

std::vector<int> count_othello_games(const MoveSolver& solver, int depth) {
    Board board(8, std::vector<char>(8, '.'));
    board[3][3] = board[4][4] = 'W';
    board[3][4] = board[4][3] = 'B';
    std::vector<int> games(depth);
    play_on(solver, board, 'B', games);
    return games;
}

}  // namespace gridjudge::grids
