// What is too slow to ask of every input is asked once a solution has failed on one: does the failure count?
#pragma once

#include "check/specification.h"

namespace gridjudge {

// For one thread.
class Excuses {
public:
    // The specification must outlive this.
    Excuses(const Specification& specification, Scrutiny scrutiny)
        : specification_(specification), scrutiny_(scrutiny) {}

    // Begins a batch, which has its own allowance of work.
    void renew();

    bool cover_answer(const Batch& batch, std::size_t index, std::string_view actual);
    bool cover_fault(const Batch& batch, std::size_t index);

private:
    const Specification& specification_;
    Scrutiny scrutiny_;
    std::unique_ptr<Answerer> answerer_;
    std::size_t allowance_ = 0;
    int reference_errors_ = 0;
};

// Whether the expected answer is a 0 that may be the reference's way to say that there is none.
bool may_mean_none(const Specification& specification, std::string_view expected);

// A reference that never says "none" of a small input may well make up an answer where there is none.
bool may_invent_answers(const Specification& specification);

}  // namespace gridjudge
