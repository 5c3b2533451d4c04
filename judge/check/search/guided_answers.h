// The oracle, for guided inputs. These depend on the solution, so a reference's fault on one must not decide
// whether that solution gets a verdict, and they may be far harder than any that the problem's author has
// run.
#pragma once

#include "check/cases/generated.h"

namespace gridjudge {

class GuidedAnswers {
public:
    // The first two must outlive this. With `for_reference`, the inputs are to be run on the reference
    // itself, so those that it fails on, or is slow on, are kept. `seconds_per_size` is for a reference that
    // may be slow.
    GuidedAnswers(const Specification& specification, const GeneratedCases& generated, bool for_reference,
                  double seconds_per_size);

    // Gives the batch its answers, and takes out the inputs that the reference rules out or fails on. Returns
    // where the rest stood.
    std::vector<std::uint32_t> complete(Batch& batch, const KeepGoing& keep_going = {});
    bool rules_out_inputs() const { return answerer_->rules_out_inputs(); }

    // No solution is expected to be quick where the reference is not, unless that is a mere brute force.
    bool is_fair(std::string_view input);
    // is_fair() and complete() for a batch of one, in one run of the reference. Returns whether it is kept.
    bool complete_if_fair(Batch& single);

private:
    bool may_be_unfair() const;
    bool is_brute_force();

    const GeneratedCases& generated_;
    const Reference* reference_;
    bool for_reference_;
    std::unique_ptr<Answerer> answerer_;
    std::optional<bool> is_brute_force_;
};

}  // namespace gridjudge
