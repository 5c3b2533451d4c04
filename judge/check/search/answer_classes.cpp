#include "check/search/answer_classes.h"

#include <algorithm>

namespace gridjudge {
namespace {

// The last one takes every further answer.
constexpr std::size_t most_classes = 12;

}  // namespace

void AnswerClasses::add(const Batch& answered) {
    for (std::size_t i = 0; i < answered.size(); ++i) {
        const std::string_view answer = answered.expected[i];
        if (answer.empty()) continue;
        auto same = std::ranges::find(classes_, answer, &Class::answer);
        if (same == classes_.end()) {
            if (classes_.size() < most_classes) classes_.push_back({wire::Bytes(answer), {}});
            same = classes_.end() - 1;
        }
        same->inputs.add(answered.inputs[i]);
    }
}

// The longest of three, since the easy way to keep an answer is to get shorter.
std::string_view AnswerClasses::pick_input(const Frames& inputs) {
    const auto any = [&] { return inputs[random_.below(inputs.size())]; };
    return std::ranges::max({any(), any(), any()}, {}, &std::string_view::size);
}

Frames AnswerClasses::propose(std::size_t count) {
    if (classes_.empty()) return {};
    std::vector<InputSpace::Edit> edits;
    edits.reserve(count);
    while (edits.size() < count) {
        const Frames& inputs = classes_[random_.below(classes_.size())].inputs;
        edits.push_back({pick_input(inputs), pick_input(inputs), {}});
    }
    return space_.edit(edits, size_, random_);
}

}  // namespace gridjudge
