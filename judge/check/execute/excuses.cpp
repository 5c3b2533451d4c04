#include "check/execute/excuses.h"

#include <algorithm>

#include "check/oracle/second_answer.h"

namespace gridjudge {
namespace {

constexpr std::size_t tie_work_per_batch = 3'000'000;
// Each costs a process. A reference that has more is reported as faulty.
constexpr int most_reference_errors = 200;

}  // namespace

void Excuses::renew() {
    allowance_ = tie_work_per_batch;
}

bool Excuses::cover_answer(const Batch& batch, std::size_t index, std::string_view actual) {
    const Problem& problem = specification_.problem;
    const Disagreement disagreement{batch.inputs[index], batch.expected[index], actual};
    if (scrutiny_.doubtful_answers && specification_.lacks_checker() &&
        could_both_be_right(problem, disagreement))
        return true;
    if (!batch.from_file && specification_.has_unchecked_ties()) {
        if (!answerer_) answerer_ = specification_.oracle.answerer();
        if (could_be_tie(problem, *answerer_, disagreement, allowance_)) return true;
    }
    return cover_fault(batch, index);
}

bool Excuses::cover_fault(const Batch& batch, std::size_t index) {
    const Reference* reference = specification_.oracle.reference();
    if (batch.from_file || reference == nullptr) return false;
    if (scrutiny_.doubtful_answers && may_mean_none(specification_, batch.expected[index])) return true;
    const bool faulty = scrutiny_.faulty_reference && reference_errors_ < most_reference_errors &&
                        reference->error_on(batch.inputs[index], false);
    reference_errors_ += faulty ? 1 : 0;
    return faulty;
}

bool may_invent_answers(const Specification& specification) {
    const Reference* reference = specification.oracle.reference();
    if (!specification.problem.constraints.answer().exists() || reference == nullptr ||
        specification.has_own_filter())
        return false;
    return std::ranges::none_of(std::array{3, 5, 8}, [&](int size) {
        return reference->says_none_to_any(specification.space.draw({"default"}, 1, 0, 200, size));
    });
}

bool may_mean_none(const Specification& specification, std::string_view expected) {
    const Reference* reference = specification.oracle.reference();
    return reference != nullptr && !expected.empty() && !specification.has_own_filter() &&
           reference->unheard_of_blank(expected) == Blank::Zero;
}

}  // namespace gridjudge
