#include "check/oracle/oracle.h"

namespace gridjudge {

void Answerer::complete(Batch& batch, const KeepGoing& keep_going) {
    batch.expected = answer(batch, keep_going);
    if (!rules_out_inputs()) return;
    std::vector<std::uint32_t> answered;
    for (std::uint32_t i = 0; i < batch.size(); ++i) {
        if (!batch.expected[i].empty()) answered.push_back(i);
    }
    if (answered.size() < batch.size()) batch = batch.select(answered);
}

bool Oracle::accepts(std::string_view input, std::string_view expected, std::string_view actual) const {
    return !first_wrong({Frames::of(input), Frames::of(expected)}, 0, Frames::of(actual), {});
}

wire::Bytes Oracle::answer_alone(std::string_view input) const {
    return wire::Bytes(answerer()->try_answers(Frames::of(input))[0]);
}

}  // namespace gridjudge
