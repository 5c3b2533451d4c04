// Code that needs no compiler and no process: a function stands for each build.
#pragma once

#include <functional>

#include "gridjudge/protocol.h"
#include "language/code.h"

namespace gridjudge::fakes {

// What one call does.
struct Call {
    Value answer;
    std::optional<Fault> fault;
    std::uint64_t ns = 1000;
    std::uint32_t lapse = 0;  // where this wire::Lapse is forgiven, it has no answer
};

// `global` is a variable that lasts as long as the process, and starts as 0.
using Behaviour = std::function<Call(const Value& input, Cell& global)>;

inline Call answers(Cell number) {
    return {{number}};
}

inline Call lapses(wire::Lapse lapse, Cell otherwise = 0) {
    return {.answer = {otherwise}, .lapse = lapse};
}

// An inspection takes the log for the name of an error, but "overflow" for a stack overflow, and "too large"
// for a number's.
inline Call faults(Verdict verdict, const std::string& log = "") {
    return {.fault = Fault{verdict, "it ended badly", log}};
}

class Process : public Executor {
public:
    Process(const Problem& problem, Behaviour behaviour, std::uint32_t forgiven = 0)
        : problem_(problem), behaviour_(std::move(behaviour)), forgiven_(forgiven) {}

    Outcome run(const Frames& inputs, std::size_t first, std::size_t last) override {
        Outcome outcome;
        for (std::size_t i = first; i < last; ++i) {
            Call call = behaviour_(unpack(problem_.input, inputs[i]), global_);
            outcome.fault = std::move(call.fault);
            if (outcome.fault) break;
            outcome.outputs.add((call.lapse & forgiven_) != 0 ? "" : pack(problem_.output, call.answer));
            outcome.call_ns.push_back(call.ns);
        }
        if (outcome.fault) restart();
        return outcome;
    }

    void restart() override { global_ = 0; }
    std::string prints() const override { return ""; }
    Consumption consumption() const override { return {}; }

private:
    const Problem& problem_;
    Behaviour behaviour_;
    std::uint32_t forgiven_;
    Cell global_ = 0;
};

class Build : public gridjudge::Build {
public:
    Build(const Problem& problem, Behaviour behaviour)
        : problem_(problem), behaviour_(std::move(behaviour)) {}

    std::unique_ptr<Executor> start(const Limits& limits, std::stop_token /*stop*/) const override {
        return std::make_unique<Process>(problem_, behaviour_, limits.forgiven);
    }

    Explanation explain(const Fault& fault, bool locate) const override {
        const bool overflow = fault.log == "overflow";
        return {overflow ? "" : fault.log, overflow,
                locate ? std::optional(SourceLine{"fake", 7}) : std::nullopt, fault.log == "too large"};
    }

private:
    const Problem& problem_;
    Behaviour behaviour_;
};

// Without `judged` it does not build. It has an inspection for each of `inspected`.
class Code : public gridjudge::Code {
public:
    explicit Code(Behaviour judged, std::vector<Behaviour> inspected = {})
        : judged_(std::move(judged)),
          inspected_(std::move(inspected)),
          inspections_(inspected_.size(),
                       {"fake inspection", "fake errors", [](const Limits& usual) { return usual; }}) {}

    std::string name() const override { return "fake"; }
    std::vector<std::string> remarks() const override { return {}; }
    std::string characters() const override { return ""; }
    std::span<const Inspection> inspections() const override { return inspections_; }

    Built build(const Problem& problem, const Inspection* inspection,
                const std::stop_token& /*stop*/) const override {
        const Behaviour& behaviour =
            inspection != nullptr ? inspected_.at(inspection - inspections_.data()) : judged_;
        return behaviour ? Built{std::make_shared<Build>(problem, behaviour)} : Built{.error = "no good"};
    }

    Built build_guarded(const Problem& problem) const override { return build(problem, nullptr, {}); }
    bool discards() const override { return has_discards; }

    std::string key(const Problem& /*problem*/) const override { return "fake"; }
    std::string text_to_save(const Harness& /*harness*/) const override { return "saved"; }
    std::string ending() const override { return ".fake"; }
    std::string standalone(const Reproduction& failure) const override { return failure.heading; }

    bool has_discards = false;

private:
    Behaviour judged_;
    std::vector<Behaviour> inspected_;
    std::vector<Inspection> inspections_;
};

}  // namespace gridjudge::fakes
