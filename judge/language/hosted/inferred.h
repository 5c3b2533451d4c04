// Working out a problem's harness from an outline alone.
#pragma once

#include "language/hosted/outline.h"
#include "value/harness.h"

namespace gridjudge::hosted {

// See SolutionFile::infer_harness. `file` is the name of the `text` that was outlined.
Harness infer_from(const Outline& outline, const std::string& file, std::string_view text,
                   const std::vector<std::string>& preferred, const std::vector<std::string>& provided);

// The public methods and free functions, each name once, those of classes first.
std::vector<std::string> public_function_names(const Outline& outline);

}  // namespace gridjudge::hosted
