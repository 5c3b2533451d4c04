// A long blind draw is one piece, so these give each piece letters of its own.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

std::string shuffled_alphabet(Random& random) {
    std::string letters = "abcdefghijklmnopqrstuvwxyz";
    random.shuffle(letters);
    return letters;
}

// Runs of one letter each, in which a few swaps then join pieces. Short swaps make chains of overlaps.
std::string swapped_runs(Random& random, int size) {
    const std::string letters = shuffled_alphabet(random);
    const int kinds = random.between(1, std::min(size, 26));
    std::vector<int> ranks(size);
    for (int& rank : ranks) rank = random.below(kinds);
    std::ranges::sort(ranks);
    const int distance = random.pick({size / kinds + 1, size});
    for (int swaps = random.below(kinds); swaps > 0; --swaps) {
        const int from = random.below(size);
        std::swap(ranks[from], ranks[std::min(size - 1, from + random.between(1, distance))]);
    }
    std::string s;
    for (const int rank : ranks) s += letters[rank];
    return s;
}

std::string separate_alphabets(Random& random, int size) {
    const std::string letters = shuffled_alphabet(random);
    const int kinds = random.between(1, 6);
    std::string s;
    for (int first = 0; std::ssize(s) < size; first += kinds) {
        const int left = size - std::ssize(s);
        const int length = first + 2 * kinds > 26 ? left : random.between(1, (left + 1) / 2);
        for (int i = 0; i < length; ++i) s += letters[first + random.below(kinds)];
    }
    return s;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("swapped_runs", swapped_runs, 8);
    add.random("separate_alphabets", separate_alphabets, 8);
}
