// How the judge and a running program talk. Nothing here is specific to C++ on the program's side.
//
// The program finds a shared memory file at `memory_descriptor` and a socket at `signal_descriptor`. It sends
// one byte when it is ready. Then, for each byte that it receives, it runs the batch in the input area,
// appends a frame per case to the output area, and sends one byte back. What it has finished survives its
// crash.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridjudge::wire {

inline constexpr int memory_descriptor = 3;
inline constexpr int signal_descriptor = 4;

inline constexpr std::size_t max_batch_cases = 8192;
inline constexpr std::size_t max_print_bytes = std::size_t{16} << 20;  // per case

// Why the program stopped by itself.
enum class Stop : std::uint32_t {
    None,
    Exception,
    OutOfMemory,
    StackOverflow,
    BadAnswer,
    HugeAnswer,
    PrintFlood,
    Discard,
    TooSlow  // by a watch of its own
};

// What may show that an input is not allowed. Where the judge forgives it, the case ends with an empty frame
// and the program goes on. All but the first are noticed only by a guarded build.
enum Lapse : std::uint32_t {
    Discards = 1,   // it says so
    Overflows = 2,  // arithmetic leaves the range of a signed type
    Wraps = 4,      // or of an unsigned one, or a number is narrowed and changes
    Fails = 8,      // an index out of range, a null pointer, an exception, a missing return
};

struct Control {
    // Written by the judge.
    std::uint64_t count;
    std::uint64_t slice_ns;  // the program answers after the case that takes the batch past this time
    std::uint32_t forgiven;  // Lapses
    // If not 0, a case is given up likewise after this much CPU time, and a little more for each byte of
    // input.
    std::uint32_t patience_us;
    // Written by the program.
    std::uint64_t finished;
    std::uint64_t output_bytes;
    Stop stop;
    char detail[500];
    std::uint64_t printed;  // by the current case, of which `prints` holds the beginning
    char prints[8192];
    std::uint64_t call_ns[max_batch_cases];
    std::uint32_t line;  // of the solution, at which the program stopped or exited; 0 if it does not say
    // If the judge makes this more than 0, a program that can trace itself appends a frame per case to the
    // trace area (trace.h), and stops as TooSlow in a case that takes more work, after its frame.
    std::uint64_t work_limit;
    std::uint64_t trace_bytes;
};

// The file is sparse: only what is used takes memory.
inline constexpr std::size_t input_offset = std::size_t{128} << 10;
inline constexpr std::size_t input_capacity = std::size_t{1} << 30;
inline constexpr std::size_t output_offset = input_offset + input_capacity;
inline constexpr std::size_t output_capacity = std::size_t{256} << 20;
inline constexpr std::size_t trace_offset = output_offset + output_capacity;
inline constexpr std::size_t trace_capacity = std::size_t{1} << 20;
inline constexpr std::size_t memory_size = trace_offset + trace_capacity;

static_assert(sizeof(Control) <= input_offset);

}  // namespace gridjudge::wire
