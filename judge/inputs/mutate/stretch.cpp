#include "inputs/mutate/stretch.h"

#include <algorithm>

namespace gridjudge {
namespace {

std::size_t share_of(std::size_t length, double share) {
    return static_cast<std::size_t>(static_cast<double>(length) * share);
}

}  // namespace

double pick_share(Random& random) {
    const double any = random.fraction();
    return random.pick({0.5, 0.5, 0.5, 0.25, 0.75, any, any});
}

std::size_t pick_position(Random& random, std::size_t length) {
    const std::size_t inner = share_of(length - 1, pick_share(random));
    return random.pick({std::size_t{0}, length - 1, inner});
}

Stretch pick_stretch(Random& random, std::size_t length) {
    const std::size_t part = share_of(length, pick_share(random));
    const auto few = random.pick<std::size_t>({1, 1, 1, 2, 3});
    const auto size = std::clamp<std::size_t>(random.pick({length, part, part, part, few, few}), 1, length);
    return {pick_position(random, length - size + 1), size};
}

}  // namespace gridjudge
