// Telling the judge why the program is about to end.
#include <cxxabi.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>

#include "gridjudge/driver.h"
#include "state.h"

// Present only in the checked build, where ASan reports crashes itself.
extern "C" [[gnu::weak]] void __asan_init();  // NOLINT(bugprone-reserved-identifier)

namespace gridjudge::driver {
namespace {

std::uintptr_t stack_floor = 0;
char signal_stack[64 << 10];

void record(wire::Stop why, const char* detail) {
    std::snprintf(control->detail, sizeof control->detail, "%s", detail);
    control->stop = why;
}

// Nothing has been unwound, so abort() lets ASan show where the exception was thrown.
[[noreturn]] void on_terminate() {
    const std::type_info* type = abi::__cxa_current_exception_type();
    if (type == nullptr) std::abort();
    const char* name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
    try {
        throw;
    } catch (const std::bad_array_new_length&) {
        record(wire::Stop::Exception, "std::bad_array_new_length");
    } catch (const std::bad_alloc&) {
        record(wire::Stop::OutOfMemory, "");
    } catch (const std::exception& error) {
        record(wire::Stop::Exception,
               (std::string(name != nullptr ? name : type->name()) + ": " + error.what()).c_str());
    } catch (...) {
        record(wire::Stop::Exception, name != nullptr ? name : type->name());
    }
    std::abort();
}

void on_segfault(int /*signal*/, [[maybe_unused]] siginfo_t* fault, [[maybe_unused]] void* context) {
#if defined(__x86_64__)
    const auto stack_pointer =
        static_cast<std::uintptr_t>(static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_RSP]);
#elif defined(__aarch64__)
    const std::uintptr_t stack_pointer = static_cast<ucontext_t*>(context)->uc_mcontext.sp;
#else
    const auto stack_pointer = reinterpret_cast<std::uintptr_t>(fault->si_addr);
#endif
    if (gettid() == getpid() && stack_pointer < stack_floor) control->stop = wire::Stop::StackOverflow;
}

}  // namespace

void stop(wire::Stop why, const char* detail) {
    record(why, detail);
    _exit(1);
}

void watch_for_crashes() {
    std::set_terminate(on_terminate);

    // By default each thread would reserve as much stack as the main one, which may be the whole memory
    // limit.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, std::size_t{__asan_init != nullptr ? 256U : 64U} << 20);
    pthread_setattr_default_np(&attributes);
    if (__asan_init != nullptr) return;

    rlimit limit{};
    getrlimit(RLIMIT_STACK, &limit);
    stack_floor = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)) - limit.rlim_cur + (64 << 10);
    const stack_t alternate{signal_stack, 0, sizeof signal_stack};
    sigaltstack(&alternate, nullptr);
    struct sigaction action{};
    action.sa_sigaction = on_segfault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
    sigaction(SIGSEGV, &action, nullptr);
}

}  // namespace gridjudge::driver
