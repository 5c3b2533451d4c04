#include "process/tool.h"

#include <poll.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdlib>
#include <sstream>

#include "base/text.h"
#include "process/child.h"

namespace gridjudge {
namespace {

// A compiler's own children get no parent-death signal, so a shell takes it and ends them all. It also sets a
// soft CPU limit, whose signal can be told from a crash.
constexpr const char* supervisor = R"(trap 'kill -KILL 0' TERM; ulimit -S -t "$0"; "$@" & wait $!)";

std::vector<std::string> tool_environment(const fs::path& folder) {
    std::vector<std::string> environment{"LC_ALL=C", "TMPDIR=" + folder.string()};
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        if (!text.starts_with("LC_ALL=") && !text.starts_with("TMPDIR=")) environment.emplace_back(text);
    }
    return environment;
}

}  // namespace

ToolResult run_tool(const std::vector<std::string>& command, const fs::path& folder, const ToolLimits& limits,
                    const std::stop_token& stop) {
    Pipe output = open_pipe();
    Launch launch{.executable = "/bin/sh",
                  .arguments = {"sh", "-c", supervisor, std::to_string(limits.cpu_seconds)},
                  .environment = tool_environment(folder),
                  .folder = folder,
                  .descriptors = {-1, output.write.get(), output.write.get()},
                  .limits = {{RLIMIT_CPU, limits.cpu_seconds + 2},
                             {RLIMIT_AS, limits.memory_mib * mib},
                             {RLIMIT_FSIZE, limits.file_mib * mib},
                             {RLIMIT_CORE, 0}}};
    launch.arguments.insert(launch.arguments.end(), command.begin(), command.end());
    Child child(launch);
    output.write = {};

    using End = ToolResult::End;
    ToolResult result;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(limits.wall_seconds);
    for (bool ended = false; !ended && result.ok();) {
        pollfd readable{output.read.get(), POLLIN, 0};
        ::poll(&readable, 1, 20);
        result.output += read_available(output.read, ended);
        if (result.output.size() > limits.output_bytes) result.end = End::TooMuchOutput;
        if (std::chrono::steady_clock::now() > deadline) result.end = End::TooSlow;
        if (stop.stop_requested()) result.end = End::Stopped;
    }
    if (!result.ok()) return result;
    const int status = child.wait();
    if (status == 0) return result;
    const bool out_of_cpu =
        WEXITSTATUS(status) == 128 + SIGXCPU || contains(result.output, "CPU time limit exceeded");
    result.end = out_of_cpu ? End::TooSlow : End::Failed;
    return result;
}

std::vector<fs::path> search_path() {
    const char* path = std::getenv("PATH");
    std::istringstream list(path != nullptr ? path : "/usr/local/bin:/usr/bin:/bin");
    std::vector<fs::path> folders;
    for (std::string folder; std::getline(list, folder, ':');) {
        if (!folder.empty()) folders.emplace_back(folder);
    }
    return folders;
}

fs::path find_program(const std::string& name) {
    for (const fs::path& folder : contains(name, "/") ? std::vector<fs::path>{""} : search_path()) {
        const fs::path path = folder / name;
        std::error_code failure;
        if (fs::is_regular_file(path, failure) && ::access(path.c_str(), X_OK) == 0)
            return fs::absolute(path);
    }
    return {};
}

}  // namespace gridjudge
