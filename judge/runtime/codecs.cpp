// The parts of packing and checking that need not be compiled with each solution.
#include <cstdio>
#include <cstdlib>

#include "gridjudge/driver.h"
#include "state.h"

namespace gridjudge::wire {
GRIDJUDGE_COMMON_CODECS()
}

namespace gridjudge::driver {

void bad_answer(const char* what) {
    stop(wire::Stop::BadAnswer, what);
}

void require_length(long long returned, std::size_t size) {
    if (returned >= 0 && static_cast<std::size_t>(returned) <= size) return;
    char text[100];
    std::snprintf(text, sizeof text, "returned the length %lld, but the array has %zu elements", returned,
                  size);
    bad_answer(text);
}

[[noreturn]] void bad_bit_index(std::size_t index, std::size_t size) {
    std::fprintf(stderr, "runtime error: index %td is out of range for a vector<bool> of size %zu\n",
                 static_cast<std::ptrdiff_t>(index), size);
    std::abort();
}

void require_end_in_sight(std::size_t given, const char* asking_method) {
    if (given < 5'000'000) return;
    bad_answer((std::string(asking_method) + "() is still true after 5,000,000 elements").c_str());
}

}  // namespace gridjudge::driver
