// Giving up one case of a reference and going on to the next, which is a thousand times quicker than a new
// process. Each lapse is caught before it has damaged memory. What the case had allocated leaks.
#include <pthread.h>

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include "gridjudge/driver.h"
#include "state.h"

// The linker puts these around the program's own code.
extern "C" const char __executable_start[], etext[];  // NOLINT(bugprone-reserved-identifier)

namespace gridjudge::driver {
namespace {

std::jmp_buf end_of_case;
thread_local volatile bool in_case = false;

constexpr timespec tick{0, 250'000};
std::atomic<bool> in_batch = false;
constexpr std::int64_t patience_us_per_byte = 2;
volatile std::int64_t case_patience_us = 0;
volatile std::int64_t first_tick_us = 0;  // the CPU time at the first tick in this case, or 0

// Leaving a library in the middle of a call, malloc above all, would damage it.
bool is_in_own_code([[maybe_unused]] const ucontext_t& context) {
#if defined(__x86_64__)
    const auto place = static_cast<std::uintptr_t>(context.uc_mcontext.gregs[REG_RIP]);
#elif defined(__aarch64__)
    const std::uintptr_t place = context.uc_mcontext.pc;
#else
    const std::uintptr_t place = 0;
#endif
    return place >= reinterpret_cast<std::uintptr_t>(__executable_start) &&
           place < reinterpret_cast<std::uintptr_t>(etext);
}

void on_tick(int /*signal*/, siginfo_t* /*details*/, void* context) {
    if (!in_case) return;
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    const std::int64_t now_us = time.tv_sec * 1'000'000 + time.tv_nsec / 1000;
    if (first_tick_us == 0) first_tick_us = now_us;
    if (now_us - first_tick_us > case_patience_us && is_in_own_code(*static_cast<ucontext_t*>(context)))
        _longjmp(end_of_case, 1);
}

// From a thread, since a confined program has no timers.
bool start_ticking() {
    struct sigaction action{};
    action.sa_sigaction = on_tick;
    action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_RESTART;
    sigaction(SIGALRM, &action, nullptr);
    static const pthread_t main_thread = pthread_self();
    const auto send_ticks = [](void*) -> void* {
        for (;;) {
            in_batch.wait(false);
            nanosleep(&tick, nullptr);
            pthread_kill(main_thread, SIGALRM);
        }
    };
    pthread_t ticker{};
    return pthread_create(&ticker, nullptr, send_ticks, nullptr) == 0;
}

void give_up_if_forgiven(wire::Lapse lapse) {
    if (in_case && (control->forgiven & lapse) != 0) _longjmp(end_of_case, 1);
}

// These three are laid out as clang and g++ hand them to UBSan's handlers.
struct CheckedType {
    std::uint16_t kind;
    std::uint16_t info;

    bool is_signed() const { return (info & 1) != 0; }
    unsigned bits() const { return 1U << (info >> 1); }
};

struct CheckedPlace {
    const char* file;
    std::uint32_t line;
    std::uint32_t column;

    // The standard library wraps on purpose, and only its files have absolute names.
    bool is_in_library() const { return file == nullptr || file[0] == '/'; }
};

struct Check {
    CheckedPlace place;
    const CheckedType* type;
    const CheckedType* converted_to;  // only of a conversion
};

// Such as `size() - 1` of an empty vector, `npos`, or a step of -1 that is added to an index.
bool is_small_negative(const CheckedType& type, std::uint64_t value) {
    return !type.is_signed() && type.bits() == 64 && ~value < 1 << 16;
}

void on_arithmetic(const Check& check, std::uint64_t left, std::uint64_t right) {
    if (check.type->is_signed()) {
        give_up_if_forgiven(wire::Overflows);
    } else if (!check.place.is_in_library() && !is_small_negative(*check.type, left) &&
               !is_small_negative(*check.type, right)) {
        give_up_if_forgiven(wire::Wraps);
    }
}

void on_subtraction(const Check& check) {
    if (check.type->is_signed()) give_up_if_forgiven(wire::Overflows);
}

void on_conversion(const Check& check, std::uint64_t value) {
    if (!check.place.is_in_library() && check.converted_to->is_signed() && check.converted_to->bits() >= 32 &&
        !is_small_negative(*check.type, value))
        give_up_if_forgiven(wire::Wraps);
}

void run_case_or_catch(wire::Reader& in, wire::Bytes& out) {
    if ((control->forgiven & wire::Fails) == 0) return run_case(in, out);
    try {
        return run_case(in, out);
    } catch (...) {  // NOLINT(bugprone-empty-catch): a jump out of a handler would leave it open
    }
    give_up_if_forgiven(wire::Fails);
}

[[noreturn]] void on_failure(const char* what) {
    give_up_if_forgiven(wire::Fails);
    std::fprintf(stderr, "Assertion `%s' failed.\n", what);
    std::abort();
}

}  // namespace

void watch_for_hangs(bool watching) {
    if (control->patience_us == 0) return;
    [[maybe_unused]] static const bool started = start_ticking();
    in_batch = watching;
    in_batch.notify_one();
}

void run_guarded_case(wire::Reader& in, wire::Bytes& out) {
    if (control->forgiven == 0) return run_case(in, out);
    first_tick_us = 0;
    case_patience_us = control->patience_us + patience_us_per_byte * static_cast<std::int64_t>(in.left());
    if (_setjmp(end_of_case) == 0) {
        in_case = true;
        run_case_or_catch(in, out);
        in_case = false;
        return;
    }
    in_case = false;
    out.clear();
    stop_clock(nullptr);
}

// A guarded build is linked with --wrap for each of these, in place of UBSan's library.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {

void __wrap___ubsan_handle_add_overflow(const void* check, std::uint64_t left, std::uint64_t right) {
    on_arithmetic(*static_cast<const Check*>(check), left, right);
}
void __wrap___ubsan_handle_mul_overflow(const void* check, std::uint64_t left, std::uint64_t right) {
    on_arithmetic(*static_cast<const Check*>(check), left, right);
}
void __wrap___ubsan_handle_sub_overflow(const void* check) {
    on_subtraction(*static_cast<const Check*>(check));
}
void __wrap___ubsan_handle_negate_overflow(const void* check) {
    on_subtraction(*static_cast<const Check*>(check));
}
void __wrap___ubsan_handle_implicit_conversion(const void* check, std::uint64_t value) {
    on_conversion(*static_cast<const Check*>(check), value);
}
void __wrap___ubsan_handle_divrem_overflow(const void* /*check*/, std::uint64_t /*left*/,
                                           std::uint64_t right) {
    give_up_if_forgiven(right == 0 ? wire::Fails : wire::Overflows);
}
void __wrap___ubsan_handle_float_cast_overflow() {
    give_up_if_forgiven(wire::Overflows);
}
void __wrap___ubsan_handle_shift_out_of_bounds() {
    give_up_if_forgiven(wire::Overflows);
}
void __wrap___ubsan_handle_type_mismatch_v1() {
    give_up_if_forgiven(wire::Fails);
}
void __wrap___ubsan_handle_out_of_bounds() {
    give_up_if_forgiven(wire::Fails);
}
[[noreturn]] void __wrap___ubsan_handle_missing_return() {
    on_failure("the function returns a value");
}
// std::__glibcxx_assert_fail
[[noreturn]] void __wrap__ZSt21__glibcxx_assert_failPKciS0_S0_(const char* /*file*/, int /*line*/,
                                                               const char* /*function*/,
                                                               const char* condition) {
    on_failure(condition);
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

}  // namespace gridjudge::driver

void gridjudge::discard() {
    driver::give_up_if_forgiven(wire::Discards);
    driver::stop(wire::Stop::Discard);
}
