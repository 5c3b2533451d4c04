// Source code in any language, and the programs that are built from it.
#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <span>
#include <stop_token>

#include "problem/problem.h"
#include "run/executor.h"

namespace gridjudge {

struct SourceLine {
    std::string file;
    int line = 0;
    std::string text;
};

// What a fault shows about the code.
struct Explanation {
    std::string error;  // what the code did that its language forbids, if the fault shows any such thing
    bool stack_overflow = false;
    std::optional<SourceLine> line;
    bool overflow = false;  // the error is a number that left the range of its type
};

// A further way to build and run a solution, which finds errors that its answers may hide. Its answers and
// times do not count.
struct Inspection {
    std::string_view name;  // both for messages
    std::string_view looks_for;
    Limits (*room)(const Limits& usual);  // what it needs for code that keeps to the usual limits
};

class Build {
public:
    virtual ~Build() = default;

    virtual std::unique_ptr<Executor> start(const Limits& limits, std::stop_token stop) const = 0;
    // Finding the line is slow, and is done only with `locate`.
    virtual Explanation explain(const Fault& fault, bool locate) const = 0;
    // What was noticed in making it.
    virtual std::vector<std::string> remarks() const { return {}; }
    // Of a traced build: the lines that have not run, if just these sites have. They are in rising order.
    virtual std::vector<SourceLine> unreached(std::span<const std::uint32_t> /*sites*/) const { return {}; }
};

// A build, or why there is none.
struct Built {
    std::shared_ptr<const Build> build;
    std::string error;
};

// What a source spells out, with arithmetic on constants folded. Nothing is listed twice.
struct Constants {
    // The source may compute the sum of `element * base^position`, modulo `modulus`.
    struct Polynomial {
        std::uint64_t base = 0;
        std::uint64_t modulus = 0;  // 0 for 2^64

        friend bool operator==(const Polynomial&, const Polynomial&) = default;
    };

    std::vector<std::int64_t> numbers;  // arguments of calls and elements of tables come last
    std::vector<std::string> texts;     // a character is a text of length one
    std::vector<Polynomial> hashes;     // likeliest first
};

class Code;
class Mutants;

// A failure, for a program that shows it without the judge.
struct Reproduction {
    const Problem& problem;      // with the limits that were in force
    const Code* checker;         // null if the problem has none
    std::string heading;         // plain lines for the opening comment: file, verdict, message
    std::vector<Value> earlier;  // inputs to run first, when the failure needs state that carries over
    Value input;
    std::optional<Value> expected;
    Verdict verdict;
    std::string file_name;         // of the program, for the command that runs it
    std::optional<int> stack_mib;  // if not the memory limit
};

// One solution, or one of a problem's support programs. Safe to share between threads.
class Code {
public:
    virtual ~Code() = default;

    // Of its file, as the user would type it.
    virtual std::string name() const = 0;
    // What was noticed in reading it, such as a missing local file.
    virtual std::vector<std::string> remarks() const = 0;
    // The characters that it names, which hint at the alphabet of a problem that states none.
    virtual std::string characters() const = 0;
    virtual Constants constants() const { return {}; }

    // How many times the problem's time limit its language is given.
    virtual double time_factor() const { return 1; }
    // Whether its language is too slow to start, or to run, for every small input to be tried.
    virtual bool is_in_slow_language() const { return false; }
    int time_limit_ms(const Problem& problem) const {
        return static_cast<int>(std::clamp(problem.time_limit_ms * time_factor(), 1.0, 1e9));
    }

    // And how many times its memory limit.
    virtual int memory_factor() const { return 1; }
    // Whether that limit is on its heap alone, so that its process may be larger.
    virtual bool limits_only_heap() const { return false; }
    // A call that takes longer than this would take about as long again after a warm-up.
    virtual double warm_up_ms() const { return HUGE_VAL; }

    virtual std::span<const Inspection> inspections() const = 0;
    // `inspection` is one of inspections(), or null for the build that is judged and timed. Throws JudgeError
    // if the toolchain is at fault.
    virtual Built build(const Problem& problem, const Inspection* inspection,
                        const std::stop_token& stop) const = 0;
    // About as quick as the judged build, and notices as many wire::Lapses as the toolchain can.
    virtual Built build_guarded(const Problem& problem) const = 0;
    // One that heeds Limits::work_limit, and gives traces. Its answers and times do not count. There is none
    // where the language has no cheap way to trace.
    virtual Built build_traced(const Problem& /*problem*/, const std::stop_token& /*stop*/) const {
        return {};
    }
    // Whether it may give up a case of its own accord.
    virtual bool discards() const = 0;
    // How its language spells that.
    virtual std::string discard_call() const { return "gridjudge::discard()"; }
    // Changes whenever its behaviour might.
    virtual std::string key(const Problem& problem) const = 0;

    // A file that holds this solution alone and needs no other, and the ending of its name.
    virtual std::string text_to_save(const Harness& harness) const = 0;
    virtual std::string ending() const = 0;
    // A program in one file that shows the failure without the judge.
    virtual std::string standalone(const Reproduction& failure) const = 0;

    // Null if its language is not mutated.
    virtual std::shared_ptr<const Mutants> mutants() const { return nullptr; }
};

}  // namespace gridjudge
