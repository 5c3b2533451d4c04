#include "check/oracle/reference_answerer.h"

#include "base/clock.h"

namespace gridjudge {
namespace {

constexpr double most_seconds_of_trying = 1;

// Under `answer_exists` a reference may crash or hang on any number of inputs. Once it has hung, it is given
// little longer than it has needed for any answer. Once a batch has lost so much, the rest of it is left out.
constexpr double least_patience_ms = 0.5;
constexpr double most_lost_ms = 100;
constexpr double crash_ms = 2;  // about the price of a process

class ReferenceAnswerer : public Answerer {
public:
    ReferenceAnswerer(const Reference& reference, const Build& build, const Limits& limits,
                      std::shared_ptr<SlowInputs> slow_inputs, Hangs& hangs)
        : reference_(reference),
          build_(build),
          limits_(limits),
          rules_(reference.problem().constraints.answer()),
          feeder_(build.start(limits, {}), std::move(slow_inputs)),
          hangs_(hangs) {
        feeder_.renew(usual_seconds_per_size);
    }

    Frames answer(const Batch& batch, const KeepGoing& keep_going) override {
        if (rules_.exists() && !batch.from_file) return answer_past_faults(batch.inputs, keep_going);
        Frames answers;
        for (std::size_t next = 0; next < batch.size() && (!keep_going || keep_going());) {
            const Feeder::Slice slice = feeder_.run_some(batch.inputs, next);
            answers.pad_to(slice.first);
            answers.append(slice.outcome.outputs);
            if (!slice.outcome.fault || rules_.exists()) continue;
            if (!batch.origin(answers.size()).full_size || !is_overrun(*slice.outcome.fault))
                fail(*slice.outcome.fault, batch, answers.size());
        }
        return obeying_rules(batch.inputs, std::move(answers));
    }

    Frames try_answers(const Frames& inputs) override {
        const Stopwatch clock;
        return answer_past_faults(inputs, [&] { return clock.seconds() < most_seconds_of_trying; });
    }

    void renew(double seconds_per_size) override { feeder_.renew(seconds_per_size); }
    bool rules_out_inputs() const override { return reference_.rules_out_inputs(); }
    bool repeats_reference() const override { return !rules_out_inputs(); }

private:
    // One that suits what is known of the reference by now.
    Executor& executor_past_faults() {
        if (!rules_.exists()) return feeder_.executor();
        const bool has_hung = hangs_.has_hung;
        if (executor_ && has_hung == is_impatient_) return *executor_;
        Limits limits = limits_;
        limits.rerun_timeouts = false;
        limits.time_ms =
            std::min<double>(limits.time_ms, reference_.code().time_limit_ms(reference_.problem()));
        const double patience_ms =
            std::min(std::max(least_patience_ms, 10 * hangs_.slowest_answer_ms), limits.time_ms / 4);
        if (has_hung) limits.patience_us = static_cast<std::uint32_t>(patience_ms * 1e3);
        is_impatient_ = has_hung;
        return *(executor_ = build_.start(limits, {}));
    }

    // Returns the time that was lost.
    double learn_from(const Outcome& outcome) {
        double lost_ms = 0;
        for (std::size_t i = 0; i < outcome.outputs.size(); ++i) {
            const double ms = static_cast<double>(outcome.call_ns[i]) * 1e-6;
            if (!outcome.outputs[i].empty()) {
                if (ms > hangs_.slowest_answer_ms) hangs_.slowest_answer_ms = ms;
            } else if (ms > least_patience_ms) {
                lost_ms += ms;
                // Such as a loop that ran until its counter overflowed.
                if (ms > most_lost_ms) hangs_.has_hung = true;
            }
        }
        if (!outcome.fault) return lost_ms;
        if (outcome.fault->verdict == Verdict::RE && !outcome.fault->stack_overflow)
            return lost_ms + crash_ms;
        hangs_.has_hung = true;
        return most_lost_ms;
    }

    Frames answer_past_faults(const Frames& inputs, const KeepGoing& keep_going) {
        Frames answers;
        for (double lost_ms = 0;
             answers.size() < inputs.size() && lost_ms < most_lost_ms && (!keep_going || keep_going());) {
            const Outcome outcome = executor_past_faults().run(inputs, answers.size(), inputs.size());
            answers.append(outcome.outputs);
            if (outcome.fault) answers.add("");
            if (rules_.exists()) lost_ms += learn_from(outcome);
            // The first hang is the price of learning that there are any.
            if (hangs_.has_hung && !is_impatient_) lost_ms = 0;
        }
        return obeying_rules(inputs, std::move(answers));
    }

    bool obeys_rules(std::string_view input, std::string_view answer) const {
        const Problem& problem = reference_.problem();
        const Blank blank = reference_.unheard_of_blank(answer);
        if (blank != Blank::No && blank != Blank::Zero) return false;
        return !rules_.has_comparisons() ||
               !rules_.broken_by(unpack(problem.input, input), unpack(problem.output, answer));
    }

    Frames obeying_rules(const Frames& inputs, Frames answers) const {
        answers.pad_to(inputs.size());
        if (!rules_.exists() && !rules_.has_comparisons()) return answers;
        Frames kept;
        for (std::size_t i = 0; i < inputs.size(); ++i)
            kept.add(!answers[i].empty() && obeys_rules(inputs[i], answers[i]) ? answers[i] : "");
        return kept;
    }

    [[noreturn]] void fail(const Fault& fault, const Batch& batch, std::size_t index) const {
        const std::string_view input = batch.inputs[index];
        const std::optional<Explanation> cause =
            fault.verdict == Verdict::RE ? reference_.error_on(input, true) : std::nullopt;
        throw reference_.blame(batch, index, input, cause.value_or(Explanation{fault.message}));
    }

    const Reference& reference_;
    const Build& build_;
    Limits limits_;
    const AnswerRules& rules_;
    Feeder feeder_;
    Hangs& hangs_;
    std::unique_ptr<Executor> executor_;  // under `answer_exists`
    bool is_impatient_ = false;
};

}  // namespace

std::unique_ptr<Answerer> make_reference_answerer(const Reference& reference, const Build& build,
                                                  const Limits& limits,
                                                  std::shared_ptr<SlowInputs> slow_inputs, Hangs& hangs) {
    return std::make_unique<ReferenceAnswerer>(reference, build, limits, std::move(slow_inputs), hangs);
}

}  // namespace gridjudge
