// A solution's builds: the one that is judged, and one for each inspection that its language has.
#pragma once

#include <future>

#include "check/execute/feeder.h"
#include "language/code.h"

namespace gridjudge {

// One build, with the terms on which it runs.
struct Executable {
    std::shared_ptr<const Build> build;  // null if it could not be made
    Limits limits;
    Pace pace = Pace::MustFinish;
    const Inspection* inspection = nullptr;  // null for the build that is judged
    bool slow_to_start = false;
};

class SolutionBuilds {
public:
    // Which builds start at once, each on a thread of its own. The others are made if they are asked for.
    enum class Start : std::uint8_t { None, Judged, All };

    // `problem` and `code` must outlive this.
    SolutionBuilds(const Problem& problem, const Code& code, const Limits& limits, Pace pace, Start start);
    SolutionBuilds(const SolutionBuilds&) = delete;
    SolutionBuilds& operator=(const SolutionBuilds&) = delete;
    ~SolutionBuilds();

    // These wait for their builds.
    Executable judged() const;
    std::string error() const { return wait_for(0).error; }
    std::vector<Executable> inspected() const;

private:
    const Built& wait_for(std::size_t index) const;

    std::span<const Inspection> inspections_;
    Limits limits_;
    Pace pace_;
    bool slow_to_start_;
    std::stop_source stop_;
    std::vector<std::shared_future<Built>> builds_;  // the judged one first
};

}  // namespace gridjudge
