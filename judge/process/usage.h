// What a running process has used. ru_maxrss survives exec, so memory comes from /proc instead.
#pragma once

#include <sys/types.h>

#include <cstdint>

namespace gridjudge {

// All zero once the process has ended.
struct Usage {
    std::uint64_t peak_kib = 0;
    std::uint64_t resident_kib = 0;
    std::uint64_t stack_kib = 0;  // its high-water mark
    std::uint64_t threads = 0;
};

Usage usage_of(pid_t process);

// Of all its threads.
double cpu_seconds_of(pid_t process);

// Whether no thread of it wants the CPU or the disk: it sleeps or waits, however busy the machine is.
bool is_idle(pid_t process);

// The cores that this process may run on.
unsigned available_cores();

}  // namespace gridjudge
