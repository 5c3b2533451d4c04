// Words that are read off the board or nearly so, and boards on which a search for each word is too slow.
#include <set>

#include "dictionaries/dictionaries.h"

namespace gridjudge::dictionaries {
namespace {

using Board = v1::Grid<char>;
using Puzzle = std::tuple<Board, std::vector<std::string>>;

constexpr int widest_board = 12;
constexpr int longest_word = 10;

// The letters along a random walk, which ends early if it is cornered. `may_cross` lets it reuse cells.
std::string read_off(Random& random, const Board& board, int length, bool may_cross) {
    const int rows = std::ssize(board);
    const int cols = std::ssize(board[0]);
    std::vector<int> path{random.below(rows * cols)};
    while (std::ssize(path) < length) {
        const int at = path.back();
        std::vector<int> options;
        const auto offer = [&](bool inside, int cell) {
            if (inside && (may_cross || std::ranges::count(path, cell) == 0)) options.push_back(cell);
        };
        offer(at >= cols, at - cols);
        offer(at + cols < rows * cols, at + cols);
        offer(at % cols > 0, at - 1);
        offer(at % cols + 1 < cols, at + 1);
        if (options.empty()) break;
        path.push_back(random.pick(options));
    }
    std::string word;
    for (const int cell : path) word += board[cell / cols][cell % cols];
    return word;
}

Puzzle traced_words(Random& random, int size) {
    const int side = std::min(size, widest_board);
    const int rows = size > 100 ? side : random.between(1, side);
    const int cols = size > 100 ? side : random.between(1, side);
    const std::string letters = any_letters(random);
    Board board(rows, std::vector<char>(cols));
    for (auto& row : board) {
        for (char& cell : row) cell = random.pick(letters);
    }
    const int longest = std::min(size, longest_word);
    std::set<std::string> words;
    for (int made = 0; made < size; ++made) {
        const int length = random.one_in(3) ? longest : random.between(1, longest);
        const std::string word = read_off(random, board, length, random.one_in(4));
        words.insert(near_word(random, word, letters, longest));
    }
    std::vector<std::string> listed(words.begin(), words.end());
    random.shuffle(listed);
    return {board, listed};
}

// The board is all 'a' but for one corner. Each word is a run of 'a' and then up to four other letters, so a
// search for it tries every path of that length before it fails.
Puzzle shared_prefixes(Random& /*random*/, int size) {
    const int side = std::min(size, widest_board);
    Board board(side, std::vector<char>(side, 'a'));
    board.back().back() = 'b';
    std::vector<std::string> words(size, std::string(longest_word, 'a'));
    for (int i = 0; i < size; ++i) {
        int at = longest_word;
        for (int digits = i; digits > 0; digits /= 26) words[i][--at] = static_cast<char>('a' + digits % 26);
    }
    return {board, words};
}

// Unrelated words of full length, which make the largest trie. A few are on the board.
Puzzle unrelated_words(Random& random, int size) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
    const int side = std::min(size, widest_board);
    Board board(side, std::vector<char>(side));
    for (auto& row : board) {
        for (char& cell : row) cell = random.pick(letters);
    }
    std::set<std::string> words;
    while (std::ssize(words) < size)
        words.insert(random.one_in(50) ? read_off(random, board, longest_word, false)
                                       : any_word(random, letters, longest_word));
    return {board, {words.begin(), words.end()}};
}

}  // namespace
}  // namespace gridjudge::dictionaries

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge::dictionaries;
    add.random("traced", traced_words, 4);
    add.worst_case("shared-prefixes", shared_prefixes);
    add.worst_case("unrelated", unrelated_words);
}
