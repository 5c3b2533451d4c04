// What every program that one compiler builds has in common, made once and cached. Safe to share between
// threads.
#pragma once

#include <functional>
#include <stop_token>

#include "base/parallel.h"
#include "language/cpp/toolchain.h"

namespace gridjudge {

// The commands that turn unit.cpp into unit.o, and that into `program`.
struct BuildSteps {
    std::vector<std::string> compile;
    std::vector<std::string> link;
    std::vector<Cache::Entry> parts;  // which they read
};

class CommonParts {
public:
    using Announce = std::function<void(const std::string&)>;

    // `announce` hears of work that takes seconds. The steps are for a compiler that is `confined`, or for
    // one that is not.
    CommonParts(Cache& cache, fs::path runtime, std::string requested_compiler, Announce announce,
                bool confined);

    bool is_confined() const { return confined_; }
    const Toolchain& toolchain() const;
    const fs::path& runtime_folder() const { return runtime_; }

    // For a product of the compiler and the runtime.
    std::string key(std::string_view product, BuildMode mode) const;

    // Nothing if it is stopped. Throws JudgeError if the toolchain is at fault.
    std::optional<BuildSteps> steps(BuildMode mode, const std::stop_token& stop) const;
    // For when the steps fail on a sound program.
    void discard(BuildMode mode) const;

private:
    using Arguments = std::function<std::vector<std::string>(const fs::path& folder)>;

    std::vector<std::string> command(BuildMode mode) const;
    std::string header_key(BuildMode mode) const;
    std::string link_key(BuildMode mode) const;
    Cache::Entry compiled(std::string_view product, const std::string& key, BuildMode mode,
                          const Arguments& arguments, const std::stop_token& stop = {}) const;
    Cache::Entry header(BuildMode mode, const std::stop_token& stop) const;
    Cache::Entry runtime() const;
    Cache::Entry checked_library(const std::stop_token& stop) const;
    std::vector<std::string> link_command(BuildMode mode, const std::vector<std::string>& objects) const;

    Cache& cache_;
    fs::path runtime_;
    std::string requested_;
    Announce announce_;
    bool confined_;
    Lazy<Toolchain> toolchain_;
    Lazy<std::string> runtime_digest_;
};

// Of the sources in and below a folder of the judge's own.
std::string digest_of_code(const fs::path& folder);

inline constexpr unsigned own_code_cpu_seconds = 120;

}  // namespace gridjudge
