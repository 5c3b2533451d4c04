#include "process/usage.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sched.h>

#include <cstdlib>
#include <ctime>

#include "base/files.h"

namespace gridjudge {
namespace {

std::string read_proc_file(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::string text(4096, '\0');
    const ssize_t size = file ? ::read(file.get(), text.data(), text.size()) : 0;
    text.resize(size > 0 ? static_cast<std::size_t>(size) : 0);
    return text;
}

}  // namespace

Usage usage_of(pid_t process) {
    const std::string status = read_proc_file(fmt::format("/proc/{}/status", process));
    const auto field = [&](std::string_view name) -> std::uint64_t {
        const std::size_t at = status.find(name);
        return at == std::string::npos ? 0 : std::strtoull(status.c_str() + at + name.size(), nullptr, 10);
    };
    return {field("\nVmHWM:"), field("\nVmRSS:"), field("\nVmStk:"), field("\nThreads:")};
}

double cpu_seconds_of(pid_t process) {
    clockid_t clock{};
    timespec time{};
    if (::clock_getcpuclockid(process, &clock) != 0 || ::clock_gettime(clock, &time) != 0) return 0;
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

bool is_idle(pid_t process) {
    std::error_code failure;
    fs::directory_iterator task(fmt::format("/proc/{}/task", process), failure);
    for (; !failure && task != fs::directory_iterator(); task.increment(failure)) {
        const std::string stat = read_proc_file(task->path() / "stat");
        const std::size_t name_end = stat.rfind(") ");
        if (name_end != std::string::npos && (stat[name_end + 2] == 'R' || stat[name_end + 2] == 'D'))
            return false;
    }
    return true;
}

unsigned available_cores() {
    cpu_set_t cores;
    return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? static_cast<unsigned>(CPU_COUNT(&cores)) : 1;
}

}  // namespace gridjudge
