// A problem's own oracle: its reference gives the answers, and its checker or its way of comparing judges
// others.
#pragma once

#include "check/oracle/draws.h"
#include "check/oracle/reference.h"
#include "language/support_program.h"

namespace gridjudge {

class ProblemOracle : public Oracle {
public:
    // Either may be null.
    ProblemOracle(const Problem& problem, std::unique_ptr<Reference> reference,
                  std::unique_ptr<SupportProgram> checker)
        : problem_(problem),
          reference_(std::move(reference)),
          checker_(std::move(checker)),
          has_evident_answer_(problem.harness.has_evident_answer() || laws_say_all(problem.harness)) {}

    bool has_answers() const override { return reference_ != nullptr || has_evident_answer_; }
    std::string name() const override { return reference_ ? reference_->code().name() : ""; }
    std::string title() const override { return reference_ ? Oracle::title() : "the problem's definition"; }
    std::string key() const override { return reference_ ? reference_->key() : ""; }
    std::unique_ptr<Answerer> answerer() const override;
    std::optional<std::size_t> first_wrong(const Batch& batch, std::size_t first, const Frames& outputs,
                                           const Excuse& excuse) const override;

    const Reference* reference() const override { return reference_.get(); }
    std::shared_ptr<const Code> checker() const { return checker_ ? checker_->code() : nullptr; }

private:
    std::optional<std::size_t> first_unlawful(const Batch& batch, std::size_t first, const Frames& outputs,
                                              const Excuse& excuse) const;
    std::optional<std::size_t> first_refused(const Batch& batch, std::size_t first, const Frames& outputs,
                                             const Excuse& excuse) const;

    const Problem& problem_;
    std::unique_ptr<Reference> reference_;
    std::unique_ptr<SupportProgram> checker_;
    bool has_evident_answer_;
};

}  // namespace gridjudge
