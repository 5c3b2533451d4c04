// What a solution is held to.
#pragma once

#include "check/oracle/oracle.h"
#include "inputs/input_space.h"

namespace gridjudge {

struct Specification {
    const Problem& problem;
    Limits limits;
    const InputSpace& space;
    const Oracle& oracle;
};

}  // namespace gridjudge
