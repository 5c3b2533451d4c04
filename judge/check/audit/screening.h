// A quick first look at mutants, on the written cases and the small inputs of `submit`. Most fail there at
// once. It decides only what does not depend on speed or memory, apart from hanging on the very smallest
// inputs, so it may be given a stand-in for a mutant.
#pragma once

#include "check/cases/corpus.h"
#include "check/execute/builds.h"

namespace gridjudge {

// How a mutant was caught.
struct Kill {
    Verdict verdict = Verdict::WA;
    bool by_written = false;
    wire::Bytes input;
};

class Screening {
public:
    using Stages = std::function<const Stage&(StageName)>;

    // The mutants' `parent` sets how long they are waited for. The specification must outlive this.
    Screening(const Specification& specification, Stages stages, const Code& parent);

    // Nothing if it passed, or if only a real `submit` can tell. Safe to call from several threads.
    std::optional<Kill> kill(const Code& mutant) const;

private:
    struct Look;
    Look look_at(StageName name, const Executable& executable) const;
    std::optional<Kill> inspect_written(const SolutionBuilds& builds) const;

    const Specification& specification_;
    Stages stages_;
    std::map<StageName, double> patience_ms_;
};

}  // namespace gridjudge
