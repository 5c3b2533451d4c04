// Python 3, with LeetCode's environment. Its reader and driver are in runtime/python.
#pragma once

#include "base/cache.h"
#include "language/hosted/host.h"

namespace gridjudge {

// `shipped` is the folder that holds runtime/.
std::unique_ptr<hosted::Host> make_python(Cache& cache, const fs::path& shipped);

}  // namespace gridjudge
