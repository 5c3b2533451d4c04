#include "figures/figures.h"
#include "gridjudge/v1.h"

namespace gridjudge::figures {
namespace {

using Puzzle = std::tuple<v1::Grid<char>, std::string>;

constexpr int longest_side = 6;
constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

// Often holds the ends of both alphabets, and one letter in both cases.
std::string any_alphabet(Random& random, int count) {
    std::string alphabet;
    while (std::ssize(alphabet) < count) {
        const char letter = random.one_in(3) ? random.pick({'A', 'Z', 'a', 'z'}) : random.pick(letters);
        if (count > 8 || alphabet.find(letter) == std::string::npos) alphabet += letter;
    }
    return alphabet;
}

// A random walk that stops when it is cornered, or with `may_cross` steps on its own path once instead.
std::vector<Cell> walk(Random& random, Size size, int length, bool may_cross) {
    Pattern used(size.rows, size.cols);
    std::vector<Cell> path{shapes::any_cell(random, size)};
    while (std::ssize(path) < length) {
        used.at(path.back()) = 1;
        const bool crosses = may_cross && path.size() > 1 && random.below(length) <= std::ssize(path) / 2;
        may_cross = may_cross && !crosses;
        std::array<Cell, 4> options;
        int count = 0;
        for (const Cell step : shapes::steps) {
            if (used.holds(path.back() + step, crosses ? 1 : 0)) options[count++] = path.back() + step;
        }
        if (count == 0) break;
        path.push_back(options[random.below(count)]);
    }
    return path;
}

bool spells_from(Pattern& board, Cell cell, std::string_view word) {
    const auto letter = static_cast<Label>(word.front());
    if (!board.holds(cell, letter)) return false;
    board.at(cell) = 0;
    const bool found = word.size() == 1 || std::ranges::any_of(shapes::steps, [&](Cell step) {
                           return spells_from(board, cell + step, word.substr(1));
                       });
    board.at(cell) = letter;
    return found;
}

bool spells(Pattern board, std::string_view word) {
    for (int index = 0; index < board.rows * board.cols; ++index) {
        if (spells_from(board, board.cell(index), word)) return true;
    }
    return false;
}

// A word read off the board, and if `spoiled` then with a cell used twice, a letter changed or two swapped.
std::string read_word(Random& random, const Pattern& board, int longest, bool spoiled) {
    const int flaw = spoiled ? random.between(1, 4) : 0;
    const int length = random.one_in(2) ? longest : random.between(1, longest);
    std::string word;
    for (const Cell cell : walk(random, board.size(), length, flaw > 2))
        word += static_cast<char>(board.at(cell));
    char& victim = word[random.below(word.size())];
    if (flaw == 1) victim = static_cast<char>(random.one_in(3) ? victim ^ ' ' : random.pick(board.cells));
    if (flaw == 2) std::swap(victim, word.back());
    return word;
}

// Odd turns are near misses. A spoiled word can often be spelled some other way, so they try several.
Puzzle traced(Random& random, int size, int turn, int letter_count) {
    const int side = std::min(size, longest_side);
    const Size shape =
        random.one_in(2) ? shapes::square(side) : shapes::any_size(random, random.between(1, side));
    const std::string alphabet = any_alphabet(random, letter_count);
    const Pattern board =
        shapes::paint(shape.rows, shape.cols, [&](int, int) { return random.pick(alphabet); });
    const bool spoiled = turn % 2 == 1;
    std::string word = read_word(random, board, size, spoiled);
    for (int tries = 0; spoiled && tries < 12 && spells(board, word); ++tries)
        word = read_word(random, board, size, true);
    v1::Grid<char> grid;
    for (auto row = board.cells.begin(); row != board.cells.end(); row += board.cols)
        grid.emplace_back(row, row + board.cols);
    return {std::move(grid), word};
}

// One letter nearly everywhere, so that every path is tried. Turn 0's last letter is missing; turn 1's last
// two are there but too far apart, which defeats counting; turn 2's is found only from the last cells.
Puzzle monotone(Random& /*random*/, int size, int turn) {
    const int side = std::min(size, longest_side);
    v1::Grid<char> grid(side, std::vector<char>(side, 'a'));
    std::string word(size, 'a');
    word.back() = 'b';
    if (turn % 3 != 0) grid.back().back() = 'b';
    if (turn % 3 == 1) grid.front().front() = word[std::max(size - 2, 0)] = 'c';
    return {std::move(grid), word};
}

}  // namespace
}  // namespace gridjudge::figures

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::figures;
    add.random(
        "few-letters",
        [](Random& random, int size, int turn) { return traced(random, size, turn, random.between(2, 3)); },
        400);
    add.random(
        "many-letters",
        [](Random& random, int size, int turn) {
            return traced(random, size, turn, random.pick({4, 8, 40}));
        },
        400);
    add.worst_case("monotone", monotone, 3);
}
