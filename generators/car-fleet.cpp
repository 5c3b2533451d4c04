// Cars whose times of arrival are equal or very close, and roads on which no car meets another.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

using Input = std::tuple<int, std::vector<int>, std::vector<int>>;

constexpr int largest = 1'000'000;

// `count` cars, `gap` apart, of which the last starts at 0. `speed_at` is given a car's distance to go.
template <class Speed>
Input road(Random& random, int target, int count, int gap, Speed speed_at) {
    std::vector<int> position(count), speed(count);
    for (int i = 0; i < count; ++i) position[i] = i * gap;
    random.shuffle(position);
    for (int i = 0; i < count; ++i) speed[i] = std::clamp(speed_at(target - position[i]), 1, largest);
    return {target, position, speed};
}

// Each car needs the time over / under, or misses that by one unit of speed.
Input ties(Random& random, int size) {
    const int count = random.between(1, size);
    const int over = random.between(1, 7);
    const int under = random.between(1, 7);
    const int target =
        over * (random.one_in(2) ? count + random.below(3) : random.between(count, largest / 7));
    return road(random, target, count, over,
                [&](int distance) { return distance / over * under + random.pick({-1, 0, 0, 1}); });
}

// Neighbours' times differ by about a trillionth, one way or the other.
Input near_ties(Random& random, int size) {
    const int count = random.between(1, size);
    const int target = largest - random.between(1, 1000);
    const int lead = random.pick({-1, 1});
    return road(random, target, count, 1, [&](int distance) { return distance + lead; });
}

Input all_apart(Random& random, int size) {
    const int speed = random.between(1, largest);
    return road(random, largest, size, largest / size, [&](int) { return speed; });
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("ties", ties, 2);
    add.random("near_ties", near_ties, 2);
    add.worst_case("all_apart", all_apart);
}
