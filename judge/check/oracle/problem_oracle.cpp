#include "check/oracle/problem_oracle.h"

#include "base/error.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

// Knows an answer only where the harness does.
class EvidentAnswers : public Answerer {
public:
    explicit EvidentAnswers(const Problem& problem)
        : problem_(problem), knows_(problem.harness.has_evident_answer()) {}

    Frames answer(const Batch& batch, const KeepGoing& /*keep_going*/) override {
        return try_answers(batch.inputs);
    }

    Frames try_answers(const Frames& inputs) override {
        Frames answers;
        for (std::size_t i = 0; i < inputs.size() && knows_; ++i)
            answers.add(
                pack(problem_.output, problem_.harness.evident_answer(unpack(problem_.input, inputs[i]))));
        answers.pad_to(inputs.size());
        return answers;
    }

    void renew(double /*seconds_per_size*/) override {}
    bool rules_out_inputs() const override { return false; }

private:
    const Problem& problem_;
    bool knows_;
};

}  // namespace

std::unique_ptr<Answerer> ProblemOracle::answerer() const {
    std::unique_ptr<Answerer> plain =
        reference_ ? reference_->answerer() : std::make_unique<EvidentAnswers>(problem_);
    if (problem_.harness.random_plan() == nullptr) return plain;
    return with_own_draws(problem_.harness, std::move(plain));
}

std::optional<std::size_t> ProblemOracle::first_wrong(const Batch& batch, std::size_t first,
                                                      const Frames& outputs, const Excuse& excuse) const {
    if (problem_.harness.random_plan() != nullptr) return first_unlawful(batch, first, outputs, excuse);
    if (checker_) return first_refused(batch, first, outputs, excuse);
    if (outputs.bytes() == batch.expected.slice(first, first + outputs.size())) return std::nullopt;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        const std::string_view expected = batch.expected[first + i];
        if (expected.empty() || expected == outputs[i]) continue;
        if (same_packed_answer(problem_.output, problem_.comparison(), expected, outputs[i])) continue;
        if (!excuse || !excuse(i)) return i;
    }
    return std::nullopt;
}

// A checker has its say only on answers that obey the laws.
std::optional<std::size_t> ProblemOracle::first_unlawful(const Batch& batch, std::size_t first,
                                                         const Frames& outputs, const Excuse& excuse) const {
    std::optional<std::size_t> wrong;
    for (std::size_t i = 0; i < outputs.size() && !wrong; ++i) {
        if (judge_draws(problem_, batch.inputs[first + i], batch.expected[first + i], outputs[i]).wrong &&
            !(excuse && excuse(i)))
            wrong = i;
    }
    if (!checker_) return wrong;
    const auto refused =
        first_refused(batch, first, outputs.between(0, wrong.value_or(outputs.size())), excuse);
    return refused ? refused : wrong;
}

std::optional<std::size_t> ProblemOracle::first_refused(const Batch& batch, std::size_t first,
                                                        const Frames& outputs, const Excuse& excuse) const {
    const auto question = [&](std::size_t i, std::string_view actual) {
        return wire::Bytes(batch.inputs[first + i]).append(batch.expected[first + i]).append(actual);
    };
    Frames questions;
    std::vector<std::size_t> asked;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (batch.expected[first + i].empty()) continue;
        questions.add(question(i, outputs[i]));
        asked.push_back(i);
    }
    const std::vector<bool> accepted = checker_->decide(questions);
    std::size_t refused = 0;
    while (refused < asked.size() && (accepted[refused] || (excuse && excuse(asked[refused])))) ++refused;
    if (refused == asked.size()) return std::nullopt;
    const std::size_t wrong = asked[refused];
    if (!checker_->decide(Frames::of(question(wrong, batch.expected[first + wrong])))[0]) {
        throw JudgeError("{} refuses the expected answer itself, on {}", checker_->name(),
                         format_literal(problem_.input, unpack(problem_.input, batch.inputs[first + wrong]))
                             .substr(0, 300));
    }
    return wrong;
}

}  // namespace gridjudge
