// A compiled Java solution, and the JVM that runs it.
#pragma once

#include "language/hosted/host.h"
#include "language/java/toolbox.h"

namespace gridjudge::java {

// The options that decide how much a solution may hold and how it recurses, for a reproduction too.
std::vector<std::string> solution_options(const fs::path& compiled, std::size_t memory_mib);
// Of the thread that calls it.
std::size_t stack_mib_of(const Limits& limits);

// `compiled` is what the toolbox made of `source`.
std::shared_ptr<const hosted::Loaded> load_compiled(const Toolbox& toolbox, Cache::Entry compiled,
                                                    hosted::Source source);

}  // namespace gridjudge::java
