// How a solution is called, where the code alone does not say: the manifest's keys of docs/linked-values.md.
#pragma once

#include "importer/examples.h"

namespace gridjudge::importing {

struct Evidence {
    const Statement& statement;
    const Record& record;
    std::string_view code;  // the starter, or a solution
};

struct ChosenWiring {
    Harness harness;
    std::vector<std::string> rules;  // that it presumes, and the statement may leave unsaid
    std::vector<std::string> notes;
    std::vector<std::string> unchecked;  // what the rules keep the judge from trying
};

// `declared` is what the code says. It stands if the examples list just its parameters, and also if nothing
// explains why they do not. Throws Error if it takes an object whose values are not listed.
ChosenWiring choose_wiring(const Harness& declared, const Evidence& evidence);

}  // namespace gridjudge::importing
