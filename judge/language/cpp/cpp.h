// C++, for solutions and for the support programs of problems.
#pragma once

#include "base/cache.h"
#include "base/progress.h"
#include "language/language.h"

namespace gridjudge {

// `shipped` is the folder of the judge's runtime. `compiler` is a name or a path; if it is empty, the best
// one that is installed.
std::unique_ptr<SupportLanguage> make_cpp(Cache& cache, Progress& progress, const fs::path& shipped,
                                          const std::string& compiler);

}  // namespace gridjudge
