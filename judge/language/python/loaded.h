// A Python solution that is ready to run, and the room that it is given.
#pragma once

#include "base/cache.h"
#include "language/hosted/host.h"
#include "language/python/interpreter.h"

namespace gridjudge::python {

// An interpreter's objects and frames are several times as large as those of C++.
inline constexpr int memory_factor = 3;
inline constexpr int stack_factor = 4;

std::size_t recursion_limit(std::size_t stack_mib);

// `entry` is the folder that tools/build.py filled.
std::shared_ptr<const hosted::Loaded> make_loaded(const Interpreter& interpreter, Cache::Entry entry);

}  // namespace gridjudge::python
