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
    std::string version;                    // "19.1.7"
    std::string standard;                   // "c++23"
    std::string linker;                     // "lld", "gold", or empty for the compiler's own choice
    std::vector<fs::path> library_folders;  // where its programs find libstdc++ and the sanitizers
    std::string identity;                   // changes when the compiler, its linker or its libraries do
    std::string sanitizer_fault;            // why its sanitizers cannot be used; empty if they can

    std::string name() const { return (clang ? "clang " : "g++ ") + version; }
    bool has_sanitizers() const { return sanitizer_fault.empty(); }
    // What the reader of a verdict should know of it.
    std::vector<std::string> remarks() const;
    std::vector<std::string> compile_flags(BuildMode mode) const;
    std::vector<std::string> link_flags(BuildMode mode) const;
};

// `requested` is a name or a path. If it is empty: the newest clang from 19, else the newest g++ from 14,
// else clang 18, else g++, else whatever works; but first those whose sanitizers work. Throws Error if there
// is none, and JudgeError if it is broken.
Toolchain find_toolchain(const std::string& requested, Cache& cache);

// Throws Error if a tool's output says that the disk is full.
void require_disk_space(const std::string& tool_output, const fs::path& folder);

}  // namespace gridjudge
