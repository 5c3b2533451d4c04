// One step takes any input to at most 730, so the small numbers hold every later part of a walk.
#include "gridjudge/v1.h"

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<int>("small", "every number up to 1,000", [](const gridjudge::v1::Emit<int>& emit) {
        for (int n = 1; n <= 1000; ++n) emit(n);
    });
}
