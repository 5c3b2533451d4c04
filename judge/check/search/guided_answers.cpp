#include "check/search/guided_answers.h"

namespace gridjudge {

GuidedAnswers::GuidedAnswers(const Specification& specification, const GeneratedCases& generated,
                             bool for_reference, double seconds_per_size)
    : generated_(generated),
      reference_(specification.oracle.reference()),
      for_reference_(for_reference),
      answerer_(specification.oracle.answerer()) {
    answerer_->renew(seconds_per_size);
}

std::vector<std::uint32_t> GuidedAnswers::complete(Batch& batch, const KeepGoing& keep_going) {
    // Only then does a missing answer mean no more than that the reference had no time.
    bool may_lack_answers = reference_ != nullptr && reference_->may_be_slow();
    try {
        if (may_lack_answers) batch.expected = answerer_->answer(batch, keep_going);
    } catch (const ReferenceError&) {
        may_lack_answers = false;
    }
    if (!may_lack_answers) batch.expected = answerer_->try_answers(batch.inputs);
    const bool keeps_all =
        !rules_out_inputs() && (reference_ == nullptr || may_lack_answers || for_reference_);
    std::vector<std::uint32_t> left;
    for (std::uint32_t i = 0; i < batch.size(); ++i) {
        if (keeps_all || !batch.expected[i].empty()) left.push_back(i);
    }
    if (left.size() < batch.size()) batch = batch.select(left);
    return left;
}

bool GuidedAnswers::may_be_unfair() const {
    return reference_ != nullptr && !for_reference_ && !is_brute_force_.value_or(false);
}

bool GuidedAnswers::is_fair(std::string_view input) {
    return !may_be_unfair() || reference_->quick_answer(input) || is_brute_force();
}

bool GuidedAnswers::complete_if_fair(Batch& single) {
    if (!may_be_unfair()) return !complete(single).empty();
    const std::optional<wire::Bytes> answer = reference_->quick_answer(single.inputs[0]);
    if (!answer && !is_brute_force()) return false;
    if (!answer || !answerer_->repeats_reference()) return !complete(single).empty();
    single.expected = Frames::of(*answer);
    return true;
}

// One that may be slow, and is so on one of the first worst cases.
bool GuidedAnswers::is_brute_force() {
    if (is_brute_force_) return *is_brute_force_;
    constexpr std::size_t most_tried = 5;
    const std::vector<Generator> worst = generated_.timing_generators();
    bool is_slow = false;
    for (std::size_t i = 0; reference_->may_be_slow() && !is_slow && i < std::min(worst.size(), most_tried);
         ++i) {
        const Batch plain = generated_.draw_one(worst[i], 0, generated_.size());
        is_slow = plain.size() > 0 && !reference_->quick_answer(plain.inputs[0]);
    }
    return is_brute_force_.emplace(is_slow);
}

}  // namespace gridjudge
