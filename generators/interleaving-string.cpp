// Three strings that are drawn apart are hardly ever a merge, so the third is made from the others.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;
using Input = std::tuple<std::string, std::string, std::string>;

constexpr int longest_part = 100;

// A true merge on half the turns, and otherwise one with a swap or an edit.
Input merged(Random& random, int size, int turn) {
    size = std::min(size, 2 * longest_part);
    const std::string symbols = some_of(random, lowercase);
    const int first_length = random.between(std::max(0, size - longest_part), std::min(size, longest_part));
    std::vector<int> owners(size, 1);
    std::fill_n(owners.begin(), first_length, 0);
    if (!random.one_in(8)) random.shuffle(owners);
    std::string whole = text_over(random, symbols, size);
    std::array<std::string, 2> parts;
    for (int i = 0; i < size; ++i) parts[owners[i]] += whole[i];
    if (turn % 4 == 1) {
        const int one = random.below(size);
        const int other = random.below(size);
        std::swap(whole[one], whole[other]);
    }
    if (turn % 4 == 3) whole = edited(random, whole, symbols, 1, size);
    return {parts[0], parts[1], whole};
}

// Every letter is a tie but those near one end. The letters add up and each part is a subsequence, but no
// merge has them in this order.
Input all_ties(Random&, int size, int turn) {
    if (size < 4) return {"a", "", "b"};
    const int run = std::min(size / 2, longest_part) - 2;
    std::string part = std::string(run, 'a') + "bc";
    std::string whole = std::string(2 * run, 'a') + (turn % 3 == 2 ? "bcbc" : "bccb");
    if (turn % 3 == 1) {
        std::ranges::reverse(part);
        std::ranges::reverse(whole);
    }
    return {part, part, whole};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("merged", merged, 8);
    add.worst_case("all_ties", all_ties, 3);
}
