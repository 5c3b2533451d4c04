// What a judged program may do. It is applied before exec, since static initialisers run before main.
#pragma once

#include <linux/filter.h>

#include <vector>

#include "base/files.h"

namespace gridjudge {

struct ConfinementSupport {
    int landlock_version = 0;  // 0 where the kernel has none
    bool seccomp = false;
};

const ConfinementSupport& confinement_support();

class Confinement {
public:
    // The only descriptor that may be executed. It closes on exec, and lies above `max_descriptors`, the
    // RLIMIT_NOFILE that restrict_calls() sets, so the program can never have it again.
    static constexpr int program_descriptor = 100;
    static constexpr int max_descriptors = 64;

    Confinement(const fs::path& program, const std::vector<fs::path>& readable,
                const std::vector<fs::path>& listable);

    // For the new process; they make only system calls. False, with errno, on failure.
    bool restrict_files();
    bool restrict_calls();

private:
    bool allow(const char* path, std::uint64_t access);

    Descriptor ruleset_;
    std::vector<sock_filter> filter_;
};

}  // namespace gridjudge
