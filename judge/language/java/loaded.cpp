#include "language/java/loaded.h"

#include "base/error.h"
#include "base/text.h"

namespace gridjudge::java {
namespace {

// New objects have this much on top of the memory limit, so that one array may fill the limit itself.
constexpr std::size_t young_mib = 12;
// The heap grows beyond this only for objects that are in use, so the peak that is reported has little
// garbage.
constexpr std::size_t first_heap_mib = 48;
// Filling a larger stack would make each endless recursion cost many seconds.
constexpr std::size_t usual_stack_mib = 128;
// The JVM itself, its compilers, and the pages of inputs and answers.
constexpr std::size_t jvm_mib = 512;

class CompiledSolution : public hosted::Loaded {
public:
    CompiledSolution(const Toolbox& toolbox, Cache::Entry compiled, hosted::Source source)
        : jdk_(toolbox.jdk()),
          built_(toolbox.built()),
          compiled_(std::move(compiled)),
          source_(std::move(source)) {}

    Program program(const Limits& limits) const override {
        std::vector<std::string> arguments{jdk_.program("java"), "-XX:-UsePerfData",
                                           "-XX:+DisableAttachMechanism",
                                           // The watchdog must be able to stop any loop.
                                           "-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000",
                                           "-Dfile.encoding=UTF-8", "-Duser.language=en", "-Duser.country=US",
                                           "-Duser.timezone=UTC", "-Djava.security.egd=file:/dev/urandom"};
        for (const std::vector<std::string>& more :
             {solution_options(compiled_->folder, limits.memory_mib), built_.options_for("driver")})
            arguments.insert(arguments.end(), more.begin(), more.end());
        // Compiled code may throw without a line. That matters only to code that goes on after an exception.
        if (!contains(source_.text, "catch") && (limits.forgiven & wire::Fails) == 0)
            arguments.emplace_back("-XX:-OmitStackTraceInFastThrow");
        arguments.insert(arguments.end(),
                         {"-jar", built_.jar(), compiled_->folder,
                          fmt::format("{:.0f}", limits.time_ms * 1e6), std::to_string(stack_mib_of(limits))});

        std::vector<fs::path> readable = jdk_.own_files();
        readable.insert(readable.end(), {built_.code->folder, built_.archives->folder, compiled_->folder});
        return {.path = jdk_.program("java"),
                .arguments = std::move(arguments),
                .environment = {utf8_locale},
                .readable = std::move(readable),
                .start_seconds = 10,
                .overhead_seconds = 12,
                // The heap's size is the limit, so that garbage never counts.
                .own_memory_mib = young_mib + stack_mib_of(limits) + jvm_mib,
                .hold = compiled_};
    }

    Explanation explain(const Fault& fault) const override {
        if (fault.at_start && (contains(fault.log, "initialization of VM") ||
                               contains(fault.log, "Error: ") || contains(fault.log, "\tat gridjudge.")))
            throw JudgeError("the JVM at {} cannot start: {}", jdk_.home.string(),
                             trim(fault.log).substr(0, 2000));
        return {.error = fault.stack_overflow ? "stack overflow: the recursion is endless or too deep" : "",
                .stack_overflow = fault.stack_overflow};
    }

private:
    Jdk jdk_;
    Toolbox::Built built_;
    Cache::Entry compiled_;
    hosted::Source source_;
};

}  // namespace

std::vector<std::string> solution_options(const fs::path& compiled, std::size_t memory_mib) {
    std::vector<std::string> options{"-XX:+UseSerialGC", fmt::format("-Xmn{}m", young_mib),
                                     fmt::format("-Xms{}m", std::min(memory_mib, first_heap_mib) + young_mib),
                                     fmt::format("-Xmx{}m", memory_mib + young_mib)};
    // Otherwise a stack overflow begins with a search of every frame, in several times their memory.
    options.emplace_back("-XX:StackReservedPages=0");
    // Otherwise the JIT compiler leaves out the returns of a recursion that has only descended so far, and
    // then undoes that for one frame after another: a deep search takes five times as long. Loops lose by it.
    if (fs::exists(compiled / "recursive")) options.emplace_back("-XX:PerMethodTrapLimit=0");
    return options;
}

std::size_t stack_mib_of(const Limits& limits) {
    // They differ only if the user has chosen the stack.
    return limits.stack_mib == limits.memory_mib ? usual_stack_mib : limits.stack_mib;
}

std::shared_ptr<const hosted::Loaded> load_compiled(const Toolbox& toolbox, Cache::Entry compiled,
                                                    hosted::Source source) {
    return std::make_shared<CompiledSolution>(toolbox, std::move(compiled), std::move(source));
}

}  // namespace gridjudge::java
