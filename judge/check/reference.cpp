#include "check/reference.h"

#include "base/error.h"
#include "base/hash.h"
#include "inputs/support.h"
#include "value/literal.h"

namespace gridjudge {

Reference::Reference(Judge& judge, const Problem& problem, Unit unit, const Limits& limits, bool may_be_slow)
    : judge_(judge), problem_(problem), unit_(std::move(unit)), limits_(limits) {
    if (may_be_slow) patience_.emplace(problem.input);
}

std::string Reference::key() const {
    return Digest()
        .add(judge_.compiler.key(Role::Solution, Build::Fast, problem_, unit_))
        .add(patience_ ? fmt::format("{} {}", limits_.time_ms, limits_.memory_mib) : "")
        .hex();
}

Runner Reference::runner() const {
    const Program& program = program_.get([&] {
        const Compiled compiled = judge_.compiler.compile(Role::Solution, Build::Fast, problem_, unit_);
        if (!compiled) throw JudgeError("the reference {} does not compile:\n{}", name(), compiled.error);
        return program_of(compiled, judge_.compiler, problem_, Build::Fast);
    });
    return {program, limits_};
}

void Reference::fail(const Fault& fault, const Batch& batch, std::size_t index) const {
    const Value input = unpack(problem_.input, batch.inputs[index]);
    const std::string literal = format_literal(problem_.input, input);
    throw JudgeError(
        "the reference {} failed on {} ({}): {}\nIf that input is not allowed, rule it out with a constraint "
        "or a validator.",
        name(), literal.size() <= 300 ? literal : describe_size(problem_.input, input), batch.origin(index),
        fault.message);
}

Frames Reference::answers(Runner& runner, const Batch& batch, Patience::Spending& spending,
                          const std::function<bool()>& keep_going) const {
    Frames all;
    const auto take = [&](std::size_t first, const Outcome& outcome) {
        while (all.size() < first) all.add("");
        all.append(outcome.outputs);
        if (outcome.fault) fail(*outcome.fault, batch, all.size());
    };
    for (std::size_t next = 0; next < batch.size() && (!keep_going || keep_going());) {
        if (patience_) {
            patience_->run_some(runner, batch.inputs, next, spending, take);
        } else {
            take(next, runner.run(batch.inputs, next, batch.size()));
            next = all.size();
        }
    }
    take(batch.size(), {});
    return all;
}

wire::Bytes Reference::answer_alone(std::string_view input) const {
    const Outcome outcome = runner().run_one(input);
    return outcome.fault ? wire::Bytes() : wire::Bytes(outcome.outputs[0]);
}

}  // namespace gridjudge
