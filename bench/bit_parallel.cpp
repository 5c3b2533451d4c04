// Times the word-parallel solutions against the textbook ones, taking turns so that noise falls on both.
//
//   g++ -O2 -std=c++20 -I. -Igenerators -Ijudge/runtime bench/bit_parallel.cpp && ./a.out
#include "tests/grids/inputs.h"
#include "tests/grids/variants.h"

namespace {

using gridjudge::grids::draw;
using gridjudge::v1::Generators;
using Board = gridjudge::v1::Grid<char>;

constexpr int side = 500;
constexpr int rounds = 21;

// The families that the headline figure covers; the others are listed too.
constexpr std::array<std::string_view, 8> headline{"snake",  "vertical_snake", "comb",     "checkerboard",
                                                   "stairs", "forest_2",       "forest_3", "forest_26"};

double thread_microseconds() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e6 + static_cast<double>(now.tv_nsec) / 1e3;
}

// One input's timings under two solutions.
class Race {
public:
    // Each runner returns its answer, and the two must agree.
    template <class Plain, class Tuned>
    void run(Plain plain, Tuned tuned) {
        const double start = thread_microseconds();
        const auto expected = plain();
        const double middle = thread_microseconds();
        const auto actual = tuned();
        tuned_.push_back(thread_microseconds() - middle);
        plain_.push_back(middle - start);
        if (actual != expected) throw std::runtime_error("the solutions disagree");
    }

    double plain() { return median(plain_); }
    double tuned() { return median(tuned_); }

private:
    static double median(std::vector<double>& times) {
        std::sort(times.begin(), times.end());
        return times[times.size() / 2];
    }

    std::vector<double> plain_;
    std::vector<double> tuned_;
};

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
    Race race;
    for (int round = 0; round < rounds; ++round) {
        race.run([&] { return count_legal(move_reference::Solution()); },
                 [&] { return count_legal(move_bitboard::Solution()); });
    }
    const double to_nanoseconds = 1e3 / static_cast<double>(moves.size());
    std::printf("check-if-move-is-legal: ray scan %.1f ns, bitboard %.1f ns a call (%.1fx)\n\n",
                race.plain() * to_nanoseconds, race.tuned() * to_nanoseconds, race.plain() / race.tuned());
}

struct Family {
    std::string name;
    int turn = 0;
    Board grid;
    Race race;
};

std::vector<Family> acyclic_families() {
    Generators generators;
    cycle_inputs::generators(generators);
    std::vector<Family> families;
    for (const auto& generator : generators.all()) {
        if (generator.kind != gridjudge::wire::GeneratorKind::WorstCase) continue;
        for (int turn = 0; turn < generator.large_draws; ++turn) {
            auto [grid] = draw<Board>(generator, side, turn);
            if (cycle_reference::Solution().containsCycle(grid)) continue;
            families.push_back({generator.name, turn, std::move(grid), {}});
        }
    }
    return families;
}

void race_cycles() {
    std::vector<Family> families = acyclic_families();
    for (int round = 0; round < rounds; ++round) {
        for (Family& family : families) {
            family.race.run([&] { return cycle_union_find::Solution().containsCycle(family.grid); },
                            [&] { return cycle_bit_parallel::Solution().containsCycle(family.grid); });
        }
    }
    struct Slowest {
        double plain = 0;
        double tuned = 0;
    } of_all, of_headline;
    std::printf("detect-cycles-in-2d-grid, acyclic %dx%d, median CPU time of %d rounds\n", side, side,
                rounds);
    std::printf("  %-16s %4s %14s %16s %7s\n", "family", "turn", "union_find us", "bit_parallel us", "ratio");
    for (auto& [name, turn, grid, race] : families) {
        const bool counted = std::find(headline.begin(), headline.end(), name) != headline.end();
        std::printf("%c %-16s %4d %14.0f %16.0f %6.1fx\n", counted ? '*' : ' ', name.c_str(), turn,
                    race.plain(), race.tuned(), race.plain() / race.tuned());
        of_all = {std::max(of_all.plain, race.plain()), std::max(of_all.tuned, race.tuned())};
        if (!counted) continue;
        of_headline = {std::max(of_headline.plain, race.plain()), std::max(of_headline.tuned, race.tuned())};
    }
    std::printf("worst against worst, every family: %.1fx\n", of_all.plain / of_all.tuned);
    std::printf("worst against worst, families marked *: %.1fx\n", of_headline.plain / of_headline.tuned);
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
