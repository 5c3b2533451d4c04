// Stacks that grow deep and drain again, with the least value asked for on the way.
#include <climits>
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

#include "gridjudge/v1.h"

// Values drift downwards, with repeats, so that the minimum keeps changing.
Calls tides(Random& random, int size) {
    Calls calls;
    calls.add("MinStack");
    const int step = random.pick({1, 1000, INT_MAX / (size + 3)});
    const int tide = random.one_in(2) ? size / 3 + 1 : random.between(1, size);
    int depth = 0;
    for (int i = 0; i < size; ++i) {
        const bool rising = i / tide % 3 == 0;
        if (depth == 0 || random.percent(rising ? 80 : 5)) {
            calls.add("push", step * (random.between(0, 3) - depth / 2));
            ++depth;
        } else if (!rising && random.one_in(2)) {
            calls.add("pop");
            --depth;
        } else {
            calls.add(random.one_in(4) ? "top" : "getMin");
        }
    }
    return calls;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("tides", tides, 4);
}
