// Blind draws seldom have exactly one start. A start is the only one exactly if, from it, the tank holds more
// at every other station than at the end of the lap, so these choose the levels of the tank first.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::vector<int>, std::vector<int>>;

constexpr int largest = 10'000;

// Stations with these net gains, of which the first goes to index `start`. Gas and cost both get up to
// `padding` more.
Input ring(Random& random, const std::vector<int>& gains, int start, int padding) {
    const int n = std::ssize(gains);
    std::vector<int> gas(n), cost(n);
    for (int i = 0; i < n; ++i) {
        const int both = random.between(0, std::min(padding, largest - std::abs(gains[i])));
        gas[(start + i) % n] = both + std::max(0, gains[i]);
        cost[(start + i) % n] = both + std::max(0, -gains[i]);
    }
    return {gas, cost};
}

// Gains of at most `step` either way, which add up to `left_over` and keep the tank above that until the
// end. `left_over` is from -1 to `step` - 1.
std::vector<int> wander(Random& random, int n, int step, int left_over) {
    std::vector<int> gains(n);
    int tank = 0;
    for (int i = 0; i + 1 < n; ++i) {
        const int low = std::max(left_over + 1, tank - step);
        const int high = std::min(tank + step, left_over + step * (n - 1 - i));
        gains[i] = random.between(low, high) - tank;
        tank += gains[i];
    }
    gains[n - 1] = left_over - tank;
    return gains;
}

// The tank gains `step` at each station for as long as it can still be emptied by the end.
std::vector<int> climb(int n, int step) {
    std::vector<int> gains(n);
    int tank = 0;
    for (int i = 0; i < n; ++i) {
        gains[i] = std::min(step, largest * (n - 1 - i) - tank);
        tank += gains[i];
    }
    return gains;
}

// Turn 0 starts at the last station, turn 1 is one unit short, and turn 2 starts in the middle.
Input late_failures(Random& random, std::vector<int> gains, int turn) {
    const int n = std::ssize(gains);
    if (turn % 3 == 1) --gains[0];
    return ring(random, gains, turn % 3 == 2 ? n / 2 : n - 1, 1);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "one_start",
        [](Random& random, int size) {
            const int step = random.pick({1, 3, 100, largest});
            const int left_over = random.one_in(2) ? 0 : random.between(0, step - 1);
            const std::vector<int> gains = wander(random, size, step, left_over);
            const int start = random.below(size);
            return ring(random, gains, start, random.pick({0, 3, largest}));
        },
        4);
    add.random("one_unit_short", [](Random& random, int size) {
        const std::vector<int> gains = wander(random, size, random.pick({1, 3, largest}), -1);
        const int start = random.below(size);
        return ring(random, gains, start, random.pick({0, 3, largest}));
    });
    add.worst_case(
        "slow_climb",
        [](Random& random, int size, int turn) { return late_failures(random, climb(size, 1), turn); }, 3);
    add.worst_case(
        "level",
        [](Random& random, int size, int turn) {
            std::vector<int> gains(size);
            ++gains.front();
            --gains.back();
            return late_failures(random, gains, turn);
        },
        2);
    add.worst_case("fullest_tank", [](Random& random, int size) {
        return ring(random, climb(size, largest), size / 3, largest);
    });
}
