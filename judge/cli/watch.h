#pragma once

#include "cli/options.h"

namespace gridjudge {

// Runs `judge_once`, and with --watch again whenever one of the files changes, until the process is
// interrupted. `also` is one more file to watch, if it is not empty.
int repeat_on_change(const Options& options, const fs::path& also, Console& console,
                     const std::function<int()>& judge_once);

}  // namespace gridjudge
