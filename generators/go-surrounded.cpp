#include "go/chains.h"

void generators(gridjudge::v1::Generators& add) {
    gridjudge::go::add_chain_generators(add);
}
