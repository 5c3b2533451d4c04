// One problem, ready to judge solutions by: its rules as the command line changed them, its inputs and its
// reference. It is made once however many solutions there are, and is safe to share between threads.
#pragma once

#include "check/reference.h"
#include "inputs/inputs.h"

namespace gridjudge {

class Suite {
public:
    // `code` is a solution's text, for a problem that has no folder; otherwise it is empty.
    Suite(Judge& judge, const Problem& stated, const std::string& code);

    Judge& judge() const { return judge_; }
    const Problem& problem() const { return *problem_; }
    const std::shared_ptr<const Problem>& shared_problem() const { return problem_; }
    const Problem& stated() const { return stated_; }
    bool has_folder() const { return has_folder_; }
    const Limits& limits() const { return limits_; }
    const Inputs& inputs() const { return *inputs_; }
    const Reference* reference() const { return reference_ ? &*reference_ : nullptr; }

    // The generators that --gen leaves, and the size that --size allows.
    std::vector<Generator> generators() const;
    int size() const;

    // The first of `outputs`, which answer the batch from `first` on, that is known to be wrong.
    std::optional<std::size_t> first_wrong(const Batch& batch, std::size_t first,
                                           const Frames& outputs) const;
    bool accepts(std::string_view input, std::string_view expected, std::string_view actual) const;

    // What was assumed about the inputs, for the report.
    std::vector<std::string> remarks() const;

private:
    void load_reference();

    Judge& judge_;
    Problem stated_;
    bool has_folder_;
    std::shared_ptr<const Problem> problem_;
    Limits limits_;
    SupportProgram checker_;
    std::optional<Reference> reference_;
    std::optional<Inputs> inputs_;
};

// Fills in batches' expected answers, for one thread and one stretch of work.
class Answerer {
public:
    static constexpr double usual_seconds_per_size = 1.5;

    explicit Answerer(const Suite& suite) : reference_(suite.reference()) {}

    void answer(Batch& batch, const std::function<bool()>& keep_going = {});

    // A slow reference gets its allowance of time anew.
    void renew(double seconds_per_size = usual_seconds_per_size) {
        spending_ = {.per_size = seconds_per_size};
    }

private:
    const Reference* reference_;
    std::optional<Runner> runner_;
    Patience::Spending spending_{.per_size = usual_seconds_per_size};
};

}  // namespace gridjudge
