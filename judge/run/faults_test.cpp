#include "run/faults.h"

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <csignal>

#include "base/error.h"

namespace gridjudge {
namespace {

using testing::HasSubstr;

Fault fault_after(int status, const std::string& log = "", wire::Stop stop = wire::Stop::None,
                  std::string_view detail = "") {
    const auto control = std::make_unique<wire::Control>();
    control->stop = stop;
    detail.copy(control->detail, sizeof control->detail);
    return fault_of_ending(status, *control, {.stack_mib = 8}, log, [](int signal, std::string_view told) {
        return std::string(signal == SIGABRT ? told : "");
    });
}

}  // namespace

TEST(Faults, ASignalOrAnExitIsARuntimeErrorInPlainWords) {
    const std::vector<std::pair<int, const char*>> endings{{W_EXITCODE(0, SIGUSR1), "ended by signal"},
                                                           {W_EXITCODE(0, 0), "exit(0)"},
                                                           {W_EXITCODE(127, 0), "exit(127)"}};
    for (const auto& [status, words] : endings) {
        EXPECT_EQ(fault_after(status).verdict, Verdict::RE);
        EXPECT_THAT(fault_after(status).message, HasSubstr(words));
    }
    EXPECT_EQ(fault_after(W_EXITCODE(0, SIGABRT), "the language's words").message, "the language's words");
}

TEST(Faults, WhatTheDriverReportsOutranksTheSignal) {
    using wire::Stop;
    for (const auto& [stop, verdict] : {std::pair{Stop::Exception, Verdict::RE},
                                        {Stop::OutOfMemory, Verdict::MLE},
                                        {Stop::StackOverflow, Verdict::RE},
                                        {Stop::BadAnswer, Verdict::WA},
                                        {Stop::HugeAnswer, Verdict::OLE},
                                        {Stop::PrintFlood, Verdict::OLE}}) {
        const Fault fault = fault_after(W_EXITCODE(0, SIGABRT), "", stop);
        EXPECT_EQ(fault.verdict, verdict);
        EXPECT_EQ(fault.stack_overflow, stop == Stop::StackOverflow);
    }
}

TEST(Faults, ADetailThatFillsItsBufferIsCutThere) {
    EXPECT_EQ(fault_after(0, "", wire::Stop::BadAnswer, std::string(9999, 'x')).message.size(),
              sizeof wire::Control::detail);
}

TEST(Faults, AProgramThatCannotLoadIsNotTheSolutionsFault) {
    EXPECT_THROW(fault_after(W_EXITCODE(127, 0), "fast: error while loading shared libraries: libx.so"),
                 JudgeError);
}

TEST(Faults, MemoryThatIsMostlyStackIsAStackOverflow) {
    EXPECT_EQ(fault_of_memory({.peak_kib = 300'000, .stack_kib = 40'000}, {}).verdict, Verdict::MLE);
    const Fault deep = fault_of_memory({.peak_kib = 300'000, .stack_kib = 290'000}, {.memory_mib = 64});
    EXPECT_EQ(deep.verdict, Verdict::RE);
    EXPECT_THAT(deep.message, HasSubstr("more than 64 MiB of stack"));
}

}  // namespace gridjudge
