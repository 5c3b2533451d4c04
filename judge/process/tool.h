// Running a trusted program, such as a compiler, on input that is not trusted.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "base/files.h"

namespace gridjudge {

struct ToolLimits {
    unsigned cpu_seconds = 120;   // for each process
    unsigned wall_seconds = 600;  // behind the CPU limit, for a tool that waits for ever
    std::size_t memory_mib = 4096;
    std::size_t file_mib = 1024;
    std::size_t output_bytes = 1 * mib;
};

struct ToolResult {
    enum class End : std::uint8_t { Succeeded, Failed, TooSlow, TooMuchOutput, Stopped };

    End end = End::Succeeded;
    std::string output;  // stdout and stderr

    bool ok() const { return end == End::Succeeded; }
};

// Runs in `folder`, which also takes its temporary files. Neither it nor its children outlive the judge.
ToolResult run_tool(const std::vector<std::string>& command, const fs::path& folder,
                    const ToolLimits& limits = {}, const std::stop_token& stop = {});

// The folders of PATH.
std::vector<fs::path> search_path();

// The absolute path of a program named as in a shell; empty if there is none.
fs::path find_program(const std::string& name);

}  // namespace gridjudge
