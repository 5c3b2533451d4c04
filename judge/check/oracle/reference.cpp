#include "check/oracle/reference.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/hash.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

constexpr double most_seconds_of_trying = 1;

class ReferenceAnswerer : public Answerer {
public:
    ReferenceAnswerer(const Problem& problem, std::string name, Feeder feeder)
        : problem_(problem), name_(std::move(name)), feeder_(std::move(feeder)) {
        feeder_.renew(usual_seconds_per_size);
    }

    Frames answer(const Batch& batch, const KeepGoing& keep_going) override {
        Frames answers;
        for (std::size_t next = 0; next < batch.size() && (!keep_going || keep_going());) {
            const Feeder::Slice slice = feeder_.run_some(batch.inputs, next);
            answers.pad_to(slice.first);
            answers.append(slice.outcome.outputs);
            if (slice.outcome.fault) fail(*slice.outcome.fault, batch, answers.size());
        }
        answers.pad_to(batch.size());
        return answers;
    }

    Frames try_answers(const Frames& inputs) override {
        Frames answers;
        for (const Stopwatch clock;
             answers.size() < inputs.size() && clock.seconds() < most_seconds_of_trying;) {
            const Outcome outcome = feeder_.executor().run(inputs, answers.size(), inputs.size());
            answers.append(outcome.outputs);
            if (outcome.fault) answers.add("");
        }
        answers.pad_to(inputs.size());
        return answers;
    }

    void renew(double seconds_per_size) override { feeder_.renew(seconds_per_size); }

private:
    [[noreturn]] void fail(const Fault& fault, const Batch& batch, std::size_t index) const {
        const Value input = unpack(problem_.input, batch.inputs[index]);
        const std::string literal = format_literal(problem_.input, input);
        throw JudgeError(
            "the reference {} failed on {} ({}): {}\nIf that input is not allowed, rule it out with a "
            "constraint or a validator.",
            name_, literal.size() <= 300 ? literal : describe_size(problem_.input, input),
            batch.origin(index).text(), fault.message);
    }

    const Problem& problem_;
    std::string name_;
    Feeder feeder_;
};

}  // namespace

Reference::Reference(const Problem& problem, std::shared_ptr<const Code> code, const Limits& limits,
                     Pace pace)
    : problem_(problem),
      code_(std::move(code)),
      limits_(limits),
      slow_inputs_(SlowInputs::for_pace(pace, problem.input)) {}

// Which answers a slow one gives depends on its limits.
std::string Reference::key() const {
    return Digest()
        .add(code_->key(problem_))
        .add(slow_inputs_ ? fmt::format("{} {}", limits_.time_ms, limits_.memory_mib) : "")
        .hex();
}

std::unique_ptr<Answerer> Reference::answerer() const {
    const Built& built = built_.get([&] { return code_->build(problem_, nullptr, {}); });
    if (!built.build) throw JudgeError("the reference {} does not compile:\n{}", code_->name(), built.error);
    return std::make_unique<ReferenceAnswerer>(problem_, code_->name(),
                                               Feeder(built.build->start(limits_, {}), slow_inputs_));
}

}  // namespace gridjudge
