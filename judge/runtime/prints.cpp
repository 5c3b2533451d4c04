// A solution's prints are counted and their beginning is kept, without a system call: printing on every cell
// of a large grid would otherwise cost more than the solution itself.
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>

#include "state.h"

namespace gridjudge::driver {
namespace {

ssize_t take_print(void* /*cookie*/, const char* text, std::size_t size) {
    const std::uint64_t before = control->printed;
    if (before < sizeof control->prints) {
        std::memcpy(control->prints + before, text, std::min(size, sizeof control->prints - before));
    }
    control->printed = before + size;
    if (before + size > wire::max_print_bytes) stop(wire::Stop::PrintFlood);
    return static_cast<ssize_t>(size);
}

class PrintSink : public std::streambuf {
public:
    PrintSink() {
        stdout = fopencookie(nullptr, "w", {nullptr, take_print, nullptr, nullptr});
        setvbuf(stdout, nullptr, _IONBF, 0);
    }

private:
    std::streamsize xsputn(const char* text, std::streamsize size) override {
        return take_print(nullptr, text, static_cast<std::size_t>(size));
    }
    int overflow(int character) override {
        const auto byte = static_cast<char>(character);
        if (character != EOF) take_print(nullptr, &byte, 1);
        return 0;
    }

    std::ios_base::Init streams_;
};

}  // namespace

void capture_prints() {
    static auto* const sink = new PrintSink();
    if (std::cout.rdbuf() == sink) return;
    for (std::ostream* stream : {&std::cout, &std::cerr, &std::clog}) stream->flush().rdbuf(sink);
}

}  // namespace gridjudge::driver

// Solutions redirect their streams to local files. There are none here, and glibc cannot reopen our stdout.
extern "C" FILE* freopen(const char* /*path*/, const char* /*mode*/, FILE* stream) {
    return stream;
}
