// In a long random list no two letters tie for the most, and the gaps are either overfull or nearly empty.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;

// Some letters tie for the most, and others fall just short. The wait is often about the number of letters.
std::tuple<std::vector<char>, int> near_ties(Random& random, int size) {
    std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    random.shuffle(letters);
    const int kinds = std::min(size, random.one_in(4) ? 26 : random.between(1, random.pick({4, 26})));
    const int most = size / kinds;
    std::vector<char> tasks(most, letters[0]);
    for (int kind = 1; kind < kinds; ++kind)
        tasks.insert(tasks.end(), random.pick({most, most, most - 1, random.between(0, most)}),
                     letters[kind]);
    random.shuffle(tasks);
    return {tasks, random.one_in(3) ? random.between(0, 100) : std::max(0, kinds + random.between(-3, 1))};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("near-ties", near_ties, 12);
}
