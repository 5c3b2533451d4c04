// Java text for a problem: the classes that LeetCode defines for a solution, and the solution to start from.
#pragma once

#include "language/java/toolbox.h"
#include "value/harness.h"

namespace gridjudge::java {

// NAME.default and NAME.fixed, as Tools.java takes them: those that the problem needs or `text` mentions.
Files supplied_classes(const Harness& harness, std::string_view text, const Toolbox& toolbox);

std::string starter_class(const Harness& harness);

}  // namespace gridjudge::java
