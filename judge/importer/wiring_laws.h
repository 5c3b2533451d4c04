// The laws of methods that draw their results by chance.
#pragma once

#include "importer/statement.h"
#include "value/harness.h"

namespace gridjudge::importing {

// Gives a law to each method that the statement calls random, where its types and the statement's words point
// to one and the statement says how likely the results are. Otherwise the harness stays as it is.
Harness with_laws(const Harness& harness, const Statement& statement);

}  // namespace gridjudge::importing
