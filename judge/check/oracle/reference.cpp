#include "check/oracle/reference.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/hash.h"
#include "check/oracle/reference_answerer.h"
#include "gridjudge/protocol.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

bool has_empty_frame(const Frames& frames) {
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (frames[i].empty()) return true;
    }
    return false;
}

bool returns_no_value(const Outcome& outcome) {
    return outcome.fault && outcome.fault->verdict == Verdict::WA;
}

}  // namespace

Reference::Reference(const Problem& problem, std::shared_ptr<const Code> code, const Limits& limits,
                     Pace pace, Examples examples)
    : problem_(problem),
      code_(std::move(code)),
      limits_(limits),
      slow_inputs_(SlowInputs::for_pace(pace, problem.input)),
      examples_(std::move(examples)),
      discards_(code_->discards()) {}

const Build& Reference::build() const {
    const AnswerRules& rules = problem_.constraints.answer();
    const Built& built = built_.get([&] {
        return rules.fits() || rules.exists() ? code_->build_guarded(problem_)
                                              : code_->build(problem_, nullptr, {});
    });
    if (!built.build) throw JudgeError("the reference {} does not compile:\n{}", code_->name(), built.error);
    return *built.build;
}

const Reference::Habits& Reference::habits() const {
    return habits_.get([&] {
        const AnswerRules& rules = problem_.constraints.answer();
        Habits habits{discards_ ? wire::Discards : 0U};
        if (!rules.fits() && !rules.exists()) return habits;
        const Batch examples = examples_ ? examples_() : Batch{};
        // Arithmetic on a stand-in for infinity is one more way to find no answer.
        habits.forgiven |= wire::Overflows | (rules.exists() ? wire::Fails : 0U);
        for (std::size_t i = 0; i < examples.size() && rules.exists(); ++i)
            habits.real_blanks.insert(
                blank_of(problem_.output, unpack(problem_.output, examples.expected[i])));
        if (!rules.fits()) return habits;
        // One that wraps on a written case does it on purpose, as a hash does.
        Limits strict = limits_;
        strict.forgiven = wire::Wraps;
        if (!has_empty_frame(build().start(strict, {})->run_all(examples.inputs).outputs))
            habits.forgiven |= wire::Wraps;
        return habits;
    });
}

Blank Reference::unheard_of_blank(std::string_view answer) const {
    if (!problem_.constraints.answer().exists()) return Blank::No;
    const Blank blank = blank_of(problem_.output, unpack(problem_.output, answer));
    return blank == Blank::No || habits().real_blanks.contains(blank) ? Blank::No : blank;
}

bool Reference::says_none_to_any(const Frames& inputs) const {
    const Limits brief{100, limits_.memory_mib, limits_.stack_mib, false, habits().forgiven};
    const Outcome outcome = build().start(brief, {})->run_all(inputs);
    if (returns_no_value(outcome)) return true;
    const Frames& answers = outcome.outputs;
    std::optional<std::size_t> given_up;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        if (answers[i].empty()) given_up = i;
        const Blank blank = answers[i].empty() ? Blank::No : unheard_of_blank(answers[i]);
        if (blank != Blank::No && blank != Blank::Zero &&
            !may_look_blank(problem_.input, unpack(problem_.input, inputs[i])))
            return true;
    }
    // A crash does not count, since it need not come on every input without an answer.
    Limits strict = brief;
    strict.forgiven &= ~std::uint32_t{wire::Fails};
    return given_up && returns_no_value(build().start(strict, {})->run_one(inputs[*given_up]));
}

std::string Reference::objection() const {
    const std::vector<std::string>& rules = problem_.constraints.answer().texts();
    const std::string broken =
        fmt::format("has no answer to it that obeys `{}`", fmt::join(rules, "` and `"));
    return rules.empty() ? "discards it" : discards_ ? "discards it, or " + broken : broken;
}

// Which answers a slow one gives depends on its limits, as do those of one that may hang.
std::string Reference::key() const {
    const AnswerRules& rules = problem_.constraints.answer();
    Digest digest;
    digest.add(code_->key(problem_));
    digest.add(slow_inputs_ || rules.exists() ? fmt::format("{} {}", limits_.time_ms, limits_.memory_mib)
                                              : "");
    for (const std::string& rule : rules.texts()) digest.add(rule);
    for (const Blank blank : habits().real_blanks) digest.add(static_cast<std::uint64_t>(blank));
    return digest.add(std::uint64_t{habits().forgiven}).hex();
}

std::unique_ptr<Answerer> Reference::answerer() const {
    Limits limits = limits_;
    limits.forgiven = habits().forgiven;
    return make_reference_answerer(*this, build(), limits, slow_inputs_, hangs_);
}

std::optional<wire::Bytes> Reference::quick_answer(std::string_view input) const {
    Limits limits = limits_;
    limits.time_ms = code_->time_limit_ms(problem_) / 10.0;
    limits.forgiven = habits().forgiven;
    const Outcome outcome = build().start(limits, {})->run_one(input);
    return outcome.fault ? std::nullopt : std::optional(wire::Bytes(outcome.outputs[0]));
}

bool Reference::overruns(std::string_view input, Limits limits) const {
    limits.time_ms *= code_->time_factor();
    limits.memory_mib *= code_->memory_factor();
    limits.rerun_timeouts = false;
    limits.forgiven = habits().forgiven;
    const std::optional<Fault> fault = build().start(limits, {})->run_one(input).fault;
    return fault && is_overrun(*fault);
}

const std::vector<Built>& Reference::inspected() const {
    return inspected_.get([&] {
        std::vector<Built> all;
        for (const Inspection& inspection : code_->inspections())
            all.push_back(code_->build(problem_, &inspection, {}));
        return all;
    });
}

std::optional<Explanation> Reference::error_on(std::string_view input, bool locate) const {
    const Limits usual{static_cast<double>(problem_.time_limit_ms), limits_.memory_mib, limits_.stack_mib};
    for (std::size_t i = 0; i < inspected().size(); ++i) {
        const std::shared_ptr<const Build>& build = inspected()[i].build;
        if (!build) continue;
        const Outcome outcome = build->start(code_->inspections()[i].room(usual), {})->run_one(input);
        if (!outcome.fault) continue;
        if (Explanation explanation = build->explain(*outcome.fault, locate); !explanation.error.empty())
            return explanation;
    }
    return std::nullopt;
}

ReferenceError Reference::blame(const Batch& batch, std::size_t index, std::string_view input,
                                const Explanation& cause) const {
    const Value value = unpack(problem_.input, input);
    const std::string literal = format_literal(problem_.input, value);
    const std::string place = cause.line ? fmt::format("{}:{}: ", cause.line->file, cause.line->line) : "";
    const bool may_not_fit = cause.overflow && !problem_.constraints.answer().fits();
    return {
        fmt::format("the reference {} failed on {} ({}): {}{}\n"
                    "The fault is not the solution's. If that input is not allowed, rule it out with {}. "
                    "Otherwise {}.",
                    code_->name(), literal.size() <= 300 ? literal : describe_size(problem_.input, value),
                    batch.origin(index).text(), place, cause.error,
                    may_not_fit ? "--where answer_fits, or that constraint in the manifest"
                                : "a constraint or a validator",
                    may_be_slow()
                        ? "mend the reference, or name another with --against"
                        : "mend the reference, or replace it: judge submit FILE --save solution --replace"),
        batch.from_file || cause.overflow ? "" : input};
}

}  // namespace gridjudge
