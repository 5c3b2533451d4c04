// The cases that a solution's own source suggests. docs/search.md has them.
#pragma once

#include "check/cases/corpus.h"

namespace gridjudge {

// With the oracle's answers, and the smallest inputs first. They depend on nothing but the arguments. There
// are none under --gen.
std::vector<Batch> source_inputs(const Specification& specification, const GeneratedCases& generated,
                                 const Code& code);

// The same as a stage, made when it is first asked for. Safe to share between threads.
class SourceStage : public Stage {
public:
    // The arguments must outlive this.
    SourceStage(const Specification& specification, const GeneratedCases& generated, const Code& code)
        : specification_(specification), generated_(generated), code_(code) {}

    std::size_t batch_count() const override { return batches().size(); }
    std::shared_ptr<const Batch> batch(std::size_t index) const override { return batches()[index]; }
    Sample sample(std::size_t index) const override;
    std::vector<Coverage> covers() const override { return {}; }

private:
    const std::vector<std::shared_ptr<const Batch>>& batches() const;

    const Specification& specification_;
    const GeneratedCases& generated_;
    const Code& code_;
    Lazy<std::vector<std::shared_ptr<const Batch>>> batches_;
};

}  // namespace gridjudge
