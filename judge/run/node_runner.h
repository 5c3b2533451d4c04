// Lets a program that knows only tables of nodes answer cases.
#pragma once

#include <memory>

#include "run/executor.h"
#include "value/harness.h"

namespace gridjudge {

// `program` itself if the harness has no nodes. An answer whose nodes break the problem's demands is a fault
// with the verdict WA.
std::unique_ptr<Executor> with_node_tables(const Harness& harness, std::unique_ptr<Executor> program);

}  // namespace gridjudge
