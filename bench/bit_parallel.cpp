// Times the word-parallel solutions against the textbook ones, taking turns so that noise falls on both.
//
//   g++ -O2 -std=c++20 -I. -Igenerators -Ijudge/runtime bench/bit_parallel.cpp && ./a.out
#include "tests/grids/inputs.h"
#include "tests/grids/variants.h"

namespace {

namespace shapes = gridjudge::shapes;
using gridjudge::grids::draw;
using gridjudge::v1::Generators;
using Board = gridjudge::v1::Grid<char>;

constexpr int side = 500;
constexpr int rounds = 15;

double thread_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// One input's least times under two solutions, in microseconds.
struct Times {
    double plain = std::numeric_limits<double>::infinity();
    double tuned = std::numeric_limits<double>::infinity();
};

// Returns the answer of `run`, and lowers `least` to the time that it took.
template <class Run>
auto timed(double& least, Run run) {
    const double start = thread_microseconds();
    const auto answer = run();
    least = std::min(least, thread_microseconds() - start);
    return answer;
}

void race_moves() {
    Generators generators;
    move_inputs::generators(generators);
    // Few enough to stay in the cache, and too many for the branch predictor to learn.
    std::vector<std::tuple<Board, int, int, char>> moves(4000);
    for (int turn = 0; turn < std::ssize(moves); ++turn) {
        moves[turn] = draw<Board, int, int, char>(generators.all().front(), side, turn);
    }
    const auto count_legal = [&](auto solution) {
        int legal = 0;
        for (auto& [board, row, col, color] : moves)
            legal += solution.checkMove(board, row, col, color) ? 1 : 0;
        return legal;
    };
    Times times;
    for (int round = 0; round < rounds; ++round) {
        const int expected = timed(times.plain, [&] { return count_legal(move_reference::Solution()); });
        const int actual = timed(times.tuned, [&] { return count_legal(move_bitboard::Solution()); });
        if (actual != expected) throw std::runtime_error("the solutions disagree");
    }
    const double to_nanoseconds = 1e3 / static_cast<double>(moves.size());
    std::printf("check-if-move-is-legal: ray scan %.1f ns, bitboard %.1f ns a call (%.1fx)\n\n",
                times.plain * to_nanoseconds, times.tuned * to_nanoseconds, times.plain / times.tuned);
}

// Grids of one kind. Only those without a cycle are kept, since a cycle lets a solution stop early.
struct Family {
    std::string name;
    std::vector<std::pair<Board, Times>> grids;

    void add(Board grid) {
        if (!cycle_reference::Solution().containsCycle(grid)) grids.emplace_back(std::move(grid), Times{});
    }
};

// Zigzag lines packed one under another, which leave bit_parallel the most bends to visit. Which size is
// worst depends on how long it shrinks, so every size is tried.
Family zigzags(int slope) {
    constexpr int tallest = 64;
    Family family{"zigzags_slope_" + std::to_string(slope), {}};
    for (int leg = 1; leg * slope <= tallest; ++leg) {
        const auto line = [&](int r, int c) {
            return (r + slope * std::abs(c % (2 * leg) - leg)) / (slope + 1) % 2;
        };
        family.add(shapes::to_grid(shapes::paint(side, side, line), {'a', 'b'}));
    }
    return family;
}

// Neither solution is equally fast in every direction, so each generator draws all its orientations.
std::vector<Family> acyclic_families() {
    Generators generators;
    cycle_inputs::generators(generators);
    std::vector<Family> families;
    for (const auto& generator : generators.all()) {
        if (generator.kind != gridjudge::wire::GeneratorKind::WorstCase) continue;
        Family family{generator.name, {}};
        for (int turn = 0; turn < shapes::Symmetry::count; ++turn)
            family.add(std::get<0>(draw<Board>(generator, side, turn)));
        if (!family.grids.empty()) families.push_back(std::move(family));
    }
    for (const int slope : {1, 2, 4, 8}) families.push_back(zigzags(slope));
    return families;
}

// One solution's turn: every grid once, which is far more than the branch predictor can remember, each from a
// fresh copy that is still in the cache. Taking turns after every grid would time something else: a processor
// that has run scalar code for a millisecond may take tens of microseconds to wake its vector units. For
// the same reason a turn begins with a call that is not timed.
template <class Solution>
void take_turn(std::vector<Family>& families, double Times::* least) {
    Board copy = families.front().grids.front().first;
    if (Solution().containsCycle(copy)) throw std::runtime_error("the solutions disagree");
    for (Family& family : families) {
        for (auto& [grid, times] : family.grids) {
            copy = grid;
            if (timed(times.*least, [&] { return Solution().containsCycle(copy); }))
                throw std::runtime_error("the solutions disagree");
        }
    }
}

void race_cycles() {
    std::vector<Family> families = acyclic_families();
    for (int round = 0; round < rounds; ++round) {
        take_turn<cycle_union_find::Solution>(families, &Times::plain);
        take_turn<cycle_bit_parallel::Solution>(families, &Times::tuned);
    }
    std::printf(
        "detect-cycles-in-2d-grid, acyclic %dx%d, slowest grid of each family, least CPU time of %d rounds\n",
        side, side, rounds);
    std::printf("  %-16s %5s %14s %16s %7s\n", "family", "grids", "union_find us", "bit_parallel us",
                "ratio");
    const auto slower = [](Times a, Times b) {
        return Times{std::max(a.plain, b.plain), std::max(a.tuned, b.tuned)};
    };
    Times of_all{0, 0};
    for (const Family& family : families) {
        Times slowest{0, 0};
        for (const auto& [grid, times] : family.grids) slowest = slower(slowest, times);
        std::printf("  %-16s %5zu %14.0f %16.0f %6.1fx\n", family.name.c_str(), family.grids.size(),
                    slowest.plain, slowest.tuned, slowest.plain / slowest.tuned);
        of_all = slower(of_all, slowest);
    }
    std::printf("worst against worst, every family: %.1fx\n", of_all.plain / of_all.tuned);
}

}  // namespace

int main() {
    try {
        race_moves();
        race_cycles();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
