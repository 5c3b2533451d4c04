#include "check/oracle/draws.h"

#include "gridjudge/laws/review.h"

namespace gridjudge {
namespace {

class OwnDraws : public Answerer {
public:
    OwnDraws(const Harness& harness, std::unique_ptr<Answerer> others)
        : plan_(*harness.random_plan()),
          others_(std::move(others)),
          needs_others_(!laws_say_all(harness) || others_->rules_out_inputs()) {}

    Frames answer(const Batch& batch, const KeepGoing& keep_going) override {
        return redrawn(batch.inputs, needs_others_ ? others_->answer(batch, keep_going) : Frames());
    }
    Frames try_answers(const Frames& inputs) override {
        return redrawn(inputs, needs_others_ ? others_->try_answers(inputs) : Frames());
    }
    void renew(double seconds_per_size) override { others_->renew(seconds_per_size); }
    bool rules_out_inputs() const override { return others_->rules_out_inputs(); }

private:
    Frames redrawn(const Frames& inputs, const Frames& answers) const {
        Frames all;
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const std::string_view answer = needs_others_ ? answers[i] : "";
            all.add(needs_others_ && answer.empty() ? "" : laws::review(plan_, inputs[i], answer, "").right);
        }
        return all;
    }

    const laws::Plan& plan_;
    std::unique_ptr<Answerer> others_;
    bool needs_others_;
};

}  // namespace

DrawsVerdict judge_draws(const Problem& problem, std::string_view input, std::string_view expected,
                         std::string_view actual) {
    try {
        laws::Review review = laws::review(*problem.harness.random_plan(), input, expected, actual);
        const bool differs = !problem.has_checker && review.right != actual &&
                             !same_packed_answer(problem.output, problem.comparison(), review.right, actual);
        const bool skewed = !differs && review.objection && !review.objection->call;
        const bool illegal = review.objection && review.objection->call;
        return {.right = std::move(review.right),
                .wrong = differs || skewed || illegal,
                .skewed = skewed,
                .objection = skewed || illegal ? review.objection->message : "",
                .is_worth_showing = !skewed && !expected.empty()};
    } catch (const wire::Malformed&) {
        return {wire::Bytes(expected), true, false, "the answer does not have one result for each call"};
    }
}

bool is_barely_skewed(const Problem& problem, std::string_view input, std::string_view expected,
                      std::string_view actual) {
    const laws::Risk slighter(laws::false_alarms_per_case * laws::false_alarms_per_case);
    return judge_draws(problem, input, expected, actual).skewed &&
           !laws::review(*problem.harness.random_plan(), input, "", actual, slighter).objection;
}

bool laws_say_all(const Harness& harness) {
    const laws::Plan* plan = harness.random_plan();
    return plan != nullptr &&
           std::all_of(plan->methods.begin() + 1, plan->methods.end(), [](const laws::Method& method) {
               return method.law || wire::Layout{method.result}.form() == wire::Form::Nothing;
           });
}

std::unique_ptr<Answerer> with_own_draws(const Harness& harness, std::unique_ptr<Answerer> others) {
    return std::make_unique<OwnDraws>(harness, std::move(others));
}

}  // namespace gridjudge
