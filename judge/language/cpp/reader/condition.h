#pragma once

#include "signature/token.h"

namespace gridjudge::scanner {

// The value of a `#if` expression whose macros have been expanded. As in the preprocessor, a name is 0.
std::int64_t condition_value(Tokens tokens);

// Whether a condition asks about the compiler or its options, so that any answer but the compiler's is a
// guess.
bool depends_on_compiler(Tokens condition);

}  // namespace gridjudge::scanner
