// Working out a problem's harness from a solution alone.
#pragma once

#include "language/cpp/reader/outline.h"

namespace gridjudge::scanner {

// See SourceFile::infer_harness.
Harness infer_from(const Outline& outline, const std::vector<std::string>& preferred,
                   const std::vector<std::string>& provided);

// The public methods and free functions, each name once, those of classes first.
std::vector<std::string> public_function_names(const Outline& outline);

}  // namespace gridjudge::scanner
