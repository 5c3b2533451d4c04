// The solution whose answers count as right, and which alone can apply the rules on the answer.
#pragma once

#include <atomic>
#include <set>

#include "base/parallel.h"
#include "check/execute/feeder.h"
#include "check/oracle/blank.h"
#include "check/oracle/oracle.h"
#include "language/code.h"

namespace gridjudge {

// What all who run a reference have learnt of its pace on inputs that may have no answer.
struct Hangs {
    std::atomic<bool> has_hung = false;
    std::atomic<double> slowest_answer_ms = 0;
};

// Safe to share between threads. Its failures are JudgeErrors.
class Reference {
public:
    // Gives the problem's written cases, which show what an allowed input and a real answer look like.
    using Examples = std::function<Batch()>;

    // If it may be slow, a timeout only leaves that answer unknown.
    Reference(const Problem& problem, std::shared_ptr<const Code> code, const Limits& limits, Pace pace,
              Examples examples = {});

    const Problem& problem() const { return problem_; }
    const Code& code() const { return *code_; }
    bool may_be_slow() const { return slow_inputs_ != nullptr; }
    bool discards() const { return discards_; }
    bool rules_out_inputs() const { return discards_ || !problem_.constraints.answer().texts().empty(); }
    // Completes "the reference ...", of an input that it ruled out.
    std::string objection() const;
    // Which way of saying "none" this is, if `answer_exists` is a rule and no written case answers so.
    Blank unheard_of_blank(std::string_view answer) const;
    // Whether it returns such a blank for one of these small inputs, where no real answer would look so, or
    // no value at all, such as None.
    bool says_none_to_any(const Frames& inputs) const;

    std::string key() const;
    // Builds it, if that is still to be done.
    std::unique_ptr<Answerer> answerer() const;

    // What it returns, if it needs at most a tenth of the problem's time limit for this input.
    std::optional<wire::Bytes> quick_answer(std::string_view input) const;
    // Whether it would go over these limits on this input, if it were judged as a solution.
    bool overruns(std::string_view input, Limits limits) const;

    // Makes the builds that error_on() needs, which it would otherwise wait for.
    void build_inspections() const { inspected(); }
    // What its inspections find wrong with it on this input. Finding the line is slow, and is done only with
    // `locate`.
    std::optional<Explanation> error_on(std::string_view input, bool locate) const;
    // Says what it did on `input`, which is that case or was shrunk from it, and what to do about it.
    ReferenceError blame(const Batch& batch, std::size_t index, std::string_view input,
                         const Explanation& cause) const;

private:
    // What the written cases show.
    struct Habits {
        std::uint32_t forgiven = 0;
        std::set<Blank> real_blanks;
    };

    const Build& build() const;
    const Habits& habits() const;
    const std::vector<Built>& inspected() const;

    const Problem& problem_;
    std::shared_ptr<const Code> code_;
    Limits limits_;
    std::shared_ptr<SlowInputs> slow_inputs_;
    Examples examples_;
    bool discards_;
    mutable Hangs hangs_;
    Lazy<Built> built_;
    Lazy<Habits> habits_;
    Lazy<std::vector<Built>> inspected_;
};

}  // namespace gridjudge
