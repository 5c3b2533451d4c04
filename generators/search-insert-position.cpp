// Targets at, between and beyond the values.
#include "sorted/sorted.h"

void generators(gridjudge::v1::Generators& add) {
    gridjudge::sorted::add_searches(add, 10'000);
}
