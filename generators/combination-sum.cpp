// Many candidates make too many combinations for most targets, so the target is chosen by its count.
#include <numeric>

#include "gridjudge/v1.h"
#include "subset_sums/counting.h"

namespace {

using gridjudge::subset_sums::sums_with_fewer_ways;
using gridjudge::v1::Random;

// On even turns the target has the most combinations that are allowed.
std::tuple<std::vector<int>, int> fitting_target(Random& random, int size, int turn) {
    const int lowest = random.between(2, 8);
    std::vector<int> candidates(random.between(size, std::min(41 - lowest, 3 * size)));
    std::iota(candidates.begin(), candidates.end(), lowest);
    random.shuffle(candidates);
    candidates.resize(size);
    const std::vector<int> targets = sums_with_fewer_ways(candidates, 40, 150);
    return {candidates, turn % 2 == 0 ? targets.front() : random.pick(targets)};
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("fitting_target", fitting_target, 8);
}
