// One Java file that shows a failure without the judge.
#pragma once

#include "language/code.h"
#include "language/java/toolbox.h"

namespace gridjudge::java {

// `compiled` is the folder in which the toolbox has compiled the solution.
std::string replay_text(const Toolbox& toolbox, const fs::path& compiled, const Reproduction& failure);

}  // namespace gridjudge::java
