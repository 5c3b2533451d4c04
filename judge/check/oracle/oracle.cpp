#include "check/oracle/oracle.h"

namespace gridjudge {

bool Oracle::accepts(std::string_view input, std::string_view expected, std::string_view actual) const {
    return !first_wrong({Frames::of(input), Frames::of(expected)}, 0, Frames::of(actual));
}

wire::Bytes Oracle::answer_alone(std::string_view input) const {
    return wire::Bytes(answerer()->try_answers(Frames::of(input))[0]);
}

}  // namespace gridjudge
