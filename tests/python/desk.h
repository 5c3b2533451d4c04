// What the tests of Python share.
#pragma once

#include "tests/judge/common.h"

namespace gridjudge::tests {

// A solution to the problem that add_total makes, which runs the statements `first` from its line 3 on.
inline std::string python_total_after(std::string_view first) {
    return fmt::format("class Solution:\n    def total(self, nums):\n        {}\n        return sum(nums)\n",
                       replace_all(first, "\n", "\n        "));
}

// Runs what --repro wrote.
inline Finished run_reproduction(const Desk& desk) {
    return desk.shell("PATH=/usr/bin:$PATH python3 repro.py");
}

}  // namespace gridjudge::tests
