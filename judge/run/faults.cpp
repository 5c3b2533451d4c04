#include "run/faults.h"

#include <sys/wait.h>

#include <cstring>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {
namespace {

Fault fault_of_stack(std::size_t limit_mib) {
    return {.message = fmt::format(
                "stack overflow: more than {} MiB of stack; the recursion is endless or too deep", limit_mib),
            .stack_overflow = true};
}

}  // namespace

Fault fault_of_ending(int status, const wire::Control& control, const Limits& limits, const std::string& log,
                      DescribeSignal describe_signal) {
    const std::string detail(control.detail, ::strnlen(control.detail, sizeof control.detail));
    switch (control.stop) {
        case wire::Stop::Exception: return {Verdict::RE, "uncaught exception " + detail};
        case wire::Stop::OutOfMemory:
            return {Verdict::MLE,
                    fmt::format("asked for far more memory than the limit of {} MiB", limits.memory_mib)};
        case wire::Stop::StackOverflow: return fault_of_stack(limits.stack_mib);
        case wire::Stop::BadAnswer: return {Verdict::WA, detail};
        case wire::Stop::HugeAnswer: return fault_of_huge_answer();
        case wire::Stop::PrintFlood: return fault_of_prints();
        case wire::Stop::Discard:
            return {Verdict::RE, "called the judge's discard(), which only the reference may do"};
        default: break;
    }
    if (WIFSIGNALED(status)) {
        const int signal = WTERMSIG(status);
        const std::string words = describe_signal != nullptr ? describe_signal(signal, log) : "";
        return {Verdict::RE, words.empty()
                                 ? fmt::format("was ended by signal {} ({})", signal, ::strsignal(signal))
                                 : words};
    }
    if (WEXITSTATUS(status) == 127 && contains(log, "error while loading shared libraries")) {
        throw JudgeError("a compiled program cannot start: {}", trim(log));
    }
    return {Verdict::RE, fmt::format("called exit({}) instead of returning", WEXITSTATUS(status))};
}

Fault fault_of_memory(const Usage& usage, const Limits& limits) {
    if (usage.stack_kib * 4 > usage.peak_kib * 3)
        return fault_of_stack(std::min(limits.stack_mib, limits.memory_mib));
    return {Verdict::MLE, fmt::format("used more than the limit of {} MiB of memory", limits.memory_mib)};
}

Fault fault_of_huge_answer() {
    return {Verdict::OLE, "the returned value is too large to be an answer"};
}

Fault fault_of_prints() {
    return {Verdict::OLE, fmt::format("printed more than {} MiB on one case", wire::max_print_bytes / mib)};
}

}  // namespace gridjudge
