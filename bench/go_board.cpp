// How the worst cost of a call to each go-board variant grows from a 50x50 board to a 500x500 one.
//
//   g++ -O2 -std=c++20 -I. -Igenerators -Ijudge/runtime bench/go_board.cpp -o go_board && ./go_board
//
// A game's cost is the thread's CPU time for constructing the board and making all the calls, at the best of
// several runs. The exit status is 1 if a variant's worst cost grows threefold or more.
#include <bits/stdc++.h>

#include "go/long_games.h"

namespace liberty_sets {
#include "solutions/go-board/solution.cpp"
}
namespace union_find {
#include "solutions/go-board/union_find.cpp"
}

namespace {

namespace go = gridjudge::go;

constexpr int calls = 200000;
constexpr int runs = 7;
constexpr std::array<int, 2> sides{50, 500};
constexpr double most_growth = 3;

double cpu_nanoseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e9 + static_cast<double>(now.tv_nsec);
}

template <class Board>
double nanoseconds_per_call(const go::Game& game) {
    double best = std::numeric_limits<double>::infinity();
    for (int run = 0; run < runs; ++run) {
        const double start = cpu_nanoseconds();
        Board board(game.size.rows, game.size.cols);
        // Storing each answer keeps the compiler from dropping the questions.
        [[maybe_unused]] volatile int answer = 0;
        for (const auto& [at, color] : game.moves) {
            answer = color == go::empty ? board.liberties(at.row, at.col) : board.play(at.row, at.col, color);
        }
        best = std::min(best, cpu_nanoseconds() - start);
    }
    return best / calls;
}

template <class Board>
bool report(const char* variant) {
    std::printf("%-20s %8s %8s   ns per call\n", variant, "50x50", "500x500");
    std::array<double, 2> worst{};
    for (const go::LongGame& kind : go::long_games) {
        std::printf("  %-18s", std::string(kind.name).c_str());
        for (std::size_t i = 0; i < sides.size(); ++i) {
            go::Random random(1);
            const double cost = nanoseconds_per_call<Board>(kind.make(random, sides[i], calls));
            worst[i] = std::max(worst[i], cost);
            std::printf(" %8.0f", cost);
        }
        std::printf("\n");
    }
    const double ratio = worst[1] / worst[0];
    std::printf("  %-18s %8.0f %8.0f\n", "worst", worst[0], worst[1]);
    std::printf("%s: ratio %.2f (target: below %.0f)\n\n", variant, ratio, most_growth);
    return ratio < most_growth;
}

}  // namespace

int main() {
    const bool sets_hold = report<liberty_sets::GoBoard>("solution");
    const bool union_find_holds = report<union_find::GoBoard>("union_find");
    return sets_hold && union_find_holds ? 0 : 1;
}
