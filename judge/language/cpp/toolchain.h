// The compiler that builds solutions, and its flags.
#pragma once

#include <string>
#include <vector>

#include "base/cache.h"

namespace gridjudge {

enum class BuildMode : std::uint8_t {
    Fast,     // for answers, time and memory
    Checked,  // for errors only
    Guarded,  // for the answers of a reference whose lapses rule inputs out
    Traced,   // for the search: which blocks run, and what they compare
};

struct Toolchain {
    fs::path compiler;
    bool clang = false;
    std::string version;   // "19.1.7"
    std::string standard;  // "c++23"
    std::string linker;    // "lld", "gold", or empty for the compiler's own choice
    bool sanitizers = false;
    fs::path library_folder;  // where its libstdc++ is
    std::string identity;     // changes when any of this, or the compiler's file, does

    std::string name() const { return (clang ? "clang " : "g++ ") + version; }
    std::vector<std::string> compile_flags(BuildMode mode) const;
    std::vector<std::string> link_flags(BuildMode mode) const;
};

// `requested` is a name or a path. If it is empty: clang 19 or newer with its sanitizers, else g++, else
// whatever works. Throws Error if there is none, and JudgeError if it is broken.
Toolchain find_toolchain(const std::string& requested, Cache& cache);

// Throws Error if a tool's output says that the disk is full.
void require_disk_space(const std::string& tool_output, const fs::path& folder);

}  // namespace gridjudge
