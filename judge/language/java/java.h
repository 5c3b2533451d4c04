// Java, as LeetCode runs it.
#pragma once

#include "base/cache.h"
#include "base/progress.h"
#include "language/hosted/host.h"

namespace gridjudge {

// `shipped` is the folder of the judge's runtime.
std::unique_ptr<hosted::Host> make_java(Cache& cache, Progress& progress, const fs::path& shipped);

}  // namespace gridjudge
