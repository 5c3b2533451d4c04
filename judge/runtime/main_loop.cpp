// The program's side of the batch protocol.
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <ctime>

#include "gridjudge/driver.h"
#include "state.h"

namespace gridjudge::driver {

wire::Control* control = nullptr;

namespace {

std::uint64_t clock_ns(clockid_t clock) {
    timespec time{};
    clock_gettime(clock, &time);
    return static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 + static_cast<std::uint64_t>(time.tv_nsec);
}

// A call's time is the lesser of wall time and CPU time, so that a busy machine does not add to it. The CPU
// clock is 40 times dearer to read, so it is read only where this much wall time has passed.
constexpr std::uint64_t worth_cpu_clock_ns = 100'000;

std::uint64_t wall_mark = 0;
std::uint64_t cpu_mark = 0;
std::uint64_t call_start = 0;
std::uint64_t call_end = 0;
std::uint64_t call_time = 0;

// Runs before the solution's static initialisers.
[[gnu::constructor(101)]] void connect_to_judge() {
    // An inaccessible margin keeps a solution's stray writes out of the shared memory.
    constexpr std::size_t margin = std::size_t{1} << 30;
    void* reserved =
        mmap(nullptr, wire::memory_size + 2 * margin, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (reserved == MAP_FAILED) _exit(125);
    char* memory = static_cast<char*>(reserved) + margin;
    if (mmap(memory, wire::memory_size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED,
             wire::memory_descriptor, 0) != memory) {
        _exit(125);
    }
    mprotect(memory + wire::input_offset, wire::input_capacity, PROT_READ);
    close(wire::memory_descriptor);
    control = reinterpret_cast<wire::Control*>(memory);
    watch_for_crashes();
    capture_prints();
}

void run_batch(wire::Bytes& answer) {
    char* memory = reinterpret_cast<char*>(control);
    wire::Reader batch({memory + wire::input_offset, wire::input_capacity});
    const std::uint64_t deadline = clock_ns(CLOCK_MONOTONIC) + control->slice_ns;
    watch_for_hangs(true);
    for (std::uint64_t done = 0; done < control->count && (done == 0 || call_end < deadline); ++done) {
        wire::Reader in(batch.frame());
        answer.clear();
        control->printed = 0;
        begin_trace();
        run_guarded_case(in, answer);
        const bool has_room = finish_trace();
        capture_prints();

        const auto size = static_cast<wire::Count>(answer.size());
        if (control->output_bytes + sizeof size + answer.size() > wire::output_capacity)
            stop(wire::Stop::HugeAnswer);
        char* frame = memory + wire::output_offset + control->output_bytes;
        std::memcpy(frame, &size, sizeof size);
        answer.copy(frame + sizeof size, size);
        control->output_bytes += sizeof size + size;
        control->call_ns[done] = call_time;
        std::atomic_ref(control->finished).store(done + 1, std::memory_order_release);
        if (!has_room) break;
    }
    watch_for_hangs(false);
}

bool report_and_wait() {
    char byte = 0;
    if (write(wire::signal_descriptor, &byte, 1) != 1) return false;
    ssize_t got = 0;
    while ((got = read(wire::signal_descriptor, &byte, 1)) < 0 && errno == EINTR) {
    }
    return got == 1;
}

}  // namespace

void start_clock() {
    call_start = clock_ns(CLOCK_MONOTONIC);
    if (call_start - wall_mark < worth_cpu_clock_ns) return;
    cpu_mark = clock_ns(CLOCK_PROCESS_CPUTIME_ID);
    call_start = wall_mark = clock_ns(CLOCK_MONOTONIC);
}

void stop_clock(const void* /*result*/) {
    call_end = clock_ns(CLOCK_MONOTONIC);
    call_time = call_end - call_start;
    if (call_time >= worth_cpu_clock_ns)
        call_time = std::min(call_time, clock_ns(CLOCK_PROCESS_CPUTIME_ID) - cpu_mark);
}

}  // namespace gridjudge::driver

// The linker's --wrap=main starts the program here, so that a solution's own main is never called.
extern "C" int __wrap_main() {  // NOLINT(bugprone-reserved-identifier)
    gridjudge::wire::Bytes answer;
    gridjudge::driver::capture_prints();
    while (gridjudge::driver::report_and_wait()) gridjudge::driver::run_batch(answer);
    _exit(0);
}
