// The solution whose answers count as right.
#pragma once

#include "base/parallel.h"
#include "check/execute/feeder.h"
#include "check/oracle/oracle.h"
#include "language/code.h"

namespace gridjudge {

// Safe to share between threads. Its failures are JudgeErrors.
class Reference {
public:
    // If it may be slow, a timeout only leaves that answer unknown.
    Reference(const Problem& problem, std::shared_ptr<const Code> code, const Limits& limits, Pace pace);

    const Code& code() const { return *code_; }
    std::string key() const;
    // Builds it, if that is still to be done.
    std::unique_ptr<Answerer> answerer() const;

private:
    const Problem& problem_;
    std::shared_ptr<const Code> code_;
    Limits limits_;
    std::shared_ptr<SlowInputs> slow_inputs_;
    Lazy<Built> built_;
};

}  // namespace gridjudge
