#pragma once

#include <sys/wait.h>

#include <cstdlib>

#include "base/files.h"
#include "base/text.h"

namespace gridjudge::samples {

struct Finished {
    int status = 0;  // 128 and up for a signal
    std::string output;
};

inline Finished run_shell(const fs::path& folder, const std::string& command) {
    const int status =
        std::system(("cd " + shell_quote(folder.string()) + " && { " + command + "; } >log 2>&1").c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(folder / "log")};
}

}  // namespace gridjudge::samples
