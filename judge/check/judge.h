// What every command shares: the settings, the workspace and the compiler.
#pragma once

#include "base/progress.h"
#include "language/cpp/compiler.h"
#include "problem/workspace.h"

namespace gridjudge {

// One of several equal parts of the work, counted from 0.
struct Shard {
    std::size_t index = 0;
    std::size_t count = 1;

    // Where this part starts and ends among `total` things.
    std::uint64_t begin(std::uint64_t total) const {
        return static_cast<std::uint64_t>(static_cast<__uint128_t>(total) * index / count);
    }
    std::uint64_t end(std::uint64_t total) const { return Shard{index + 1, count}.begin(total); }
};

struct Settings {
    fs::path root;
    fs::path shipped;
    std::string compiler;
    std::string problem;
    fs::path against;
    std::vector<std::string> where;
    std::uint64_t seed = 1;
    std::string generator;
    std::optional<int> size;  // INT_MAX for the maximum
    std::optional<int> time_limit_ms;
    std::optional<int> memory_limit_mib;
    std::optional<int> stack_mib;
    unsigned jobs = 1;
    Shard shard;
    bool keep = false;
    bool skip_written = false;
    bool allow_unknown = false;  // a file for no known problem is judged by its own signature
    std::string replay_flags;    // those that a command needs to repeat a failure
};

struct Judge {
    Judge(Settings chosen, Progress& listener)
        : settings(std::move(chosen)),
          progress(listener),
          workspace(settings.root, settings.shipped),
          cache(Cache::default_folder(), Cache::default_limit()),
          compiler(cache, settings.shipped, settings.compiler,
                   [this](const std::string& text) { progress.status(text); }) {}

    const Settings settings;
    Progress& progress;
    Workspace workspace;
    Cache cache;
    Compiler compiler;
};

}  // namespace gridjudge
