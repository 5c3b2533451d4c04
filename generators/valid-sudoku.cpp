// Blind draws are full of repeats, so these take cells from a solved board and then perhaps change one.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Board = gridjudge::v1::Grid<char>;

// The rows or columns in an order that keeps the boxes whole.
std::vector<int> shuffled_lines(Random& random) {
    std::array bands{0, 3, 6};
    random.shuffle(bands);
    std::vector<int> lines;
    for (const int band : bands) {
        std::array within{band, band + 1, band + 2};
        random.shuffle(within);
        lines.insert(lines.end(), within.begin(), within.end());
    }
    return lines;
}

Board valid(Random& random, int /*size*/) {
    std::string digits = "123456789";
    random.shuffle(digits);
    const std::vector<int> rows = shuffled_lines(random);
    const std::vector<int> columns = shuffled_lines(random);
    const int filled = random.pick({5, 15, 35, 70, 100});
    Board board(9, std::vector<char>(9, '.'));
    for (int r = 0; r < 9; ++r) {
        for (int c = 0; c < 9; ++c) {
            if (random.percent(filled)) board[r][c] = digits[(rows[r] * 3 + rows[r] / 3 + columns[c]) % 9];
        }
    }
    return board;
}

// One digit stands in two cells only, which may or may not clash.
Board one_pair(Random& random, int size) {
    Board board = valid(random, size);
    const char digit = random.between('1', '9');
    for (auto& row : board) std::ranges::replace(row, digit, '.');
    for (int placed = 0; placed < 2; ++placed) {
        const int cell = random.below(81);
        board[cell / 9][cell % 9] = digit;
    }
    return board;
}

void every_pair(const gridjudge::v1::Emit<Board>& emit) {
    for (int first = 0; first < 81; ++first) {
        for (int second = 0; second < first; ++second) {
            Board board(9, std::vector<char>(9, '.'));
            board[first / 9][first % 9] = board[second / 9][second % 9] = '1' + (first + second) % 9;
            emit(board);
        }
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("valid", valid, 8);
    add.random("one_pair", one_pair, 40);
    add.enumeration<Board>("every_pair", "every two cells with the same digit", every_pair);
}
