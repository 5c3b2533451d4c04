// A Python solution that is ready to run, and the room that it is given.
#pragma once

#include "base/cache.h"
#include "language/hosted/host.h"
#include "language/python/interpreter.h"

namespace gridjudge::python {

// What stands for the problem's limits, since an interpreter's objects and frames are several times larger.
struct Room {
    Room(std::size_t memory_limit_mib, std::size_t stack_limit_mib);

    std::size_t memory_mib;
    std::size_t stack_mib;
    std::size_t depth;  // the recursion limit
};

// `entry` is the folder that tools/build.py filled.
std::shared_ptr<const hosted::Loaded> make_loaded(const Interpreter& interpreter, Cache::Entry entry,
                                                  hosted::Source source);

}  // namespace gridjudge::python
