// A mutant schema: one program with many edits, of which a variable in its environment switches one on. Each
// site with edits becomes a choice between whole copies of itself, so no operator changes its precedence.
#pragma once

#include "language/cpp/mutants/edits.h"
#include "language/cpp/reader/source.h"

namespace gridjudge::mutation {

// `chosen` are edits that have a site, in rising order.
Unit schema_of(const Unit& unit, const Lexemes& code, const Sites& sites, const std::vector<Edit>& edits,
               const std::vector<std::size_t>& chosen);

// The "NAME=value" that switches an edit on.
std::string switch_for(std::size_t edit);

// The edits at which a schema's compile errors are.
std::vector<std::size_t> edits_blamed_by(std::string_view errors);

}  // namespace gridjudge::mutation
