// What the right answers are, and whether an answer is one.
#pragma once

#include <functional>
#include <memory>

#include "base/error.h"
#include "check/cases/batch.h"

namespace gridjudge {

// Asked between slices of work; empty if the work is always to go on.
using KeepGoing = std::function<bool()>;

// The reference failed on an input that was thought to be allowed.
class ReferenceError : public JudgeError {
public:
    ReferenceError(const std::string& message, std::string_view generated)
        : JudgeError(message), suspect(generated) {}

    // The input, if it was generated and the failure is of a kind that a missed precondition explains.
    wire::Bytes suspect;
};

// Gives expected answers to one thread. An empty frame stands for an answer that is not known.
class Answerer {
public:
    static constexpr double usual_seconds_per_size = 1.5;

    virtual ~Answerer() = default;

    // Gives the batch its expected answers, and takes out the inputs that only the reference can rule out.
    void complete(Batch& batch, const KeepGoing& keep_going = {});

    // One for each input. These inputs ought to have answers, so a failure is a ReferenceError.
    virtual Frames answer(const Batch& batch, const KeepGoing& keep_going) = 0;
    // For inputs that may have none: it fails on nothing, and takes about a second at most.
    virtual Frames try_answers(const Frames& inputs) = 0;
    // Where answers may be slow to come by, allows this much time anew for inputs of about one size.
    virtual void renew(double seconds_per_size) = 0;
    // Whether an input without an answer counts as not allowed.
    virtual bool rules_out_inputs() const = 0;
    // Whether an answer is just what the reference returns, so that any run of that will do.
    virtual bool repeats_reference() const { return false; }
};

class Reference;

// Safe to share between threads.
class Oracle {
public:
    // Whether to pass over the wrong answer at this index of the outputs.
    using Excuse = std::function<bool(std::size_t)>;

    virtual ~Oracle() = default;

    // If not, only written cases have expected answers.
    virtual bool has_answers() const = 0;
    // The file that they come from, for messages.
    virtual std::string name() const = 0;
    // The same in a sentence.
    virtual std::string title() const { return "the reference " + name(); }
    // Changes whenever the answers might.
    virtual std::string key() const = 0;
    virtual std::unique_ptr<Answerer> answerer() const = 0;
    // Null if no program gives the answers.
    virtual const Reference* reference() const = 0;

    // The first of `outputs`, which answer the batch from `first` on, that is known to be wrong.
    virtual std::optional<std::size_t> first_wrong(const Batch& batch, std::size_t first,
                                                   const Frames& outputs, const Excuse& excuse) const = 0;

    bool accepts(std::string_view input, std::string_view expected, std::string_view actual) const;
    // Free of whatever earlier inputs left behind; empty if it is not known.
    wire::Bytes answer_alone(std::string_view input) const;
};

}  // namespace gridjudge
