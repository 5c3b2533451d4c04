// A problem's own generators, validator or checker, which runs confined like a solution. When it breaks, that
// is a JudgeError that names its file.
#pragma once

#include <functional>
#include <mutex>

#include "base/parallel.h"
#include "language/code.h"

namespace gridjudge {

// Safe to share between threads. It is read and built on first use.
class SupportProgram {
public:
    using Read = std::function<std::shared_ptr<const Code>()>;

    SupportProgram(const Problem& problem, Read read) : problem_(problem), read_(std::move(read)) {}

    const std::shared_ptr<const Code>& code() const { return code_.get(read_); }
    std::string name() const { return code()->name(); }
    std::string key() const { return code()->key(problem_); }

    // One answer for each question. `doing` ends the sentence that reports a fault.
    Frames ask(const Frames& questions, std::string_view doing) const;
    // For a validator or checker.
    std::vector<bool> decide(const Frames& questions) const;

private:
    const Problem& problem_;
    Read read_;
    Lazy<std::shared_ptr<const Code>> code_;
    Lazy<Built> built_;
    mutable std::mutex mutex_;
    mutable std::vector<std::unique_ptr<Executor>> idle_;
};

}  // namespace gridjudge
