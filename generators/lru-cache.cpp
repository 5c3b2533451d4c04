// Calls on a few more keys than fit, so that hits, updates and evictions are all common.
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

constexpr int most_keys = 3000;

Calls crowded(Random& random, int size, int capacity) {
    const int keys = capacity + random.between(1, capacity / 2 + 1);
    const int first_key = random.pick({0, 10'001 - keys});
    Calls calls;
    calls.add("LRUCache", capacity);
    for (int i = 0; i < size; ++i) {
        const int key = first_key + (i < capacity ? i : random.below(keys));
        if (i < capacity || random.one_in(2)) {
            calls.add("put", key, random.one_in(8) ? 0 : random.between(0, 100'000));
        } else {
            calls.add("get", key);
        }
    }
    return calls;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("crowded", [](Random& random, int size) {
        return crowded(random, size, random.between(1, std::clamp(size / 3, 1, most_keys)));
    });
    add.worst_case("largest_cache", [](Random& random, int size) {
        return crowded(random, size, std::clamp(size / 3, 1, most_keys));
    });
}
