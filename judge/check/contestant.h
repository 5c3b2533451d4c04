// A solution under judgement, with its two builds.
#pragma once

#include <future>

#include "check/result.h"
#include "check/suite.h"
#include "language/cpp/crash_report.h"

namespace gridjudge {

// Where a solution came from, and what is expected of it.
struct Entrant {
    std::string name;  // as the user would type it
    std::string variant;
    std::shared_ptr<const Unit> unit;
    std::optional<Verdict> expected;  // for a known-wrong solution
    bool may_be_slow = false;         // a brute force
    bool is_reference = false;
};

class Contestant {
public:
    // Starts compiling. With `checked_too` the two builds are made at the same time; otherwise the checked
    // one is made if it is asked for.
    Contestant(const Suite& suite, Entrant entrant, bool checked_too);
    Contestant(const Contestant&) = delete;
    Contestant& operator=(const Contestant&) = delete;
    ~Contestant();

    const Suite& suite() const { return suite_; }
    const Entrant& entrant() const { return entrant_; }

    // Waits for it.
    const Compiled& build(Build which) const;

    // The fast build's limits are the problem's; the checked build's are far looser, since it only looks for
    // errors.
    Limits limits(Build which) const;
    Runner runner(Build which, const Limits& limits, std::stop_token stop = {}) const;

    CrashReport crash_report(const Fault& fault, bool locate) const;

    // A result that names the solution, with the verdict CE if it does not compile.
    Result begin_result() const;

private:
    const Suite& suite_;
    Entrant entrant_;
    std::stop_source stop_;
    std::array<std::shared_future<Compiled>, 2> builds_;
};

// A result that only names the solution.
Result result_for(const Suite& suite, const Entrant& entrant);

}  // namespace gridjudge
