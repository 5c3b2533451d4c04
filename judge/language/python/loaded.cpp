#include "language/python/loaded.h"

#include <csignal>

namespace gridjudge::python {
namespace {

constexpr std::size_t interpreter_mib = 16;
// At 256 MiB, enough for each cell of a 500x500 grid to be a call through a cache, `max` and a generator.
constexpr std::size_t depth_per_stack_mib = 4096;

// A confined interpreter cannot run a script, so it imports the folder as a package.
constexpr const char* bootstrap =
    "import sys; del sys.path[0]; package = sys.modules['gridjudge_driver'] = type(sys)('gridjudge_driver'); "
    "package.__path__ = sys.argv[1:2]; from gridjudge_driver.main import main; main()";

std::string describe_signal(int signal, std::string_view /*log*/) {
    return signal == SIGSEGV ? "crashed the interpreter; most likely the recursion is endless or too deep"
                             : "";
}

class LoadedScript : public hosted::Loaded {
public:
    LoadedScript(const Interpreter& interpreter, Cache::Entry entry)
        : interpreter_(interpreter), entry_(std::move(entry)) {}

    Program program(const Limits& limits) const override {
        const fs::path folder = fs::absolute(entry_->folder);
        Program program{.path = interpreter_.executable,
                        .arguments = {interpreter_.executable, "-S", "-B", "-W", "ignore", "-c", bootstrap,
                                      folder, std::to_string(recursion_limit(limits.stack_mib))},
                        .environment = {"PYTHONHASHSEED=0", "PYTHONUTF8=1", "PYTHONCOERCECLOCALE=0"},
                        .readable = {interpreter_.shared_libraries},
                        .listable = {folder},
                        .start_seconds = 1,
                        .own_memory_mib = interpreter_mib,
                        .own_stack_mib = (stack_factor - 1) * limits.stack_mib,
                        .describe_signal = describe_signal,
                        .hold = entry_};
        std::ranges::copy(interpreter_.packages, std::back_inserter(program.arguments));
        std::ranges::copy(interpreter_.packages, std::back_inserter(program.listable));
        std::ranges::copy(interpreter_.library, std::back_inserter(program.listable));
        return program;
    }

    Explanation explain(const Fault& fault) const override {
        Explanation explanation{.stack_overflow = fault.stack_overflow};
        if (fault.stack_overflow) explanation.error = "RecursionError: the recursion is endless or too deep";
        return explanation;
    }

private:
    const Interpreter& interpreter_;
    Cache::Entry entry_;
};

}  // namespace

std::size_t recursion_limit(std::size_t stack_mib) {
    return std::min<std::size_t>(depth_per_stack_mib * stack_mib, INT32_MAX);
}

std::shared_ptr<const hosted::Loaded> make_loaded(const Interpreter& interpreter, Cache::Entry entry) {
    return std::make_shared<LoadedScript>(interpreter, std::move(entry));
}

}  // namespace gridjudge::python
