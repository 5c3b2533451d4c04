// The objective of work. It keeps the input that runs each block most often, and not only the slowest one,
// since a loop that is cheap here may be the one that grows fastest. Its inputs are recipes, all made at one
// size.
#pragma once

#include "check/search/objective.h"
#include "check/search/recipe.h"

namespace gridjudge {

class Slowness : public Objective {
public:
    struct Found {
        Recipe recipe;
        wire::Bytes input;
        Trace trace;
    };

    // The generators must outlive this and its recipes.
    Slowness(const InputSpace& space, const std::vector<Generator>& generators, int size, Random random);

    Frames propose(std::size_t count) override;
    bool observe(std::size_t index, const Trace& trace) override;
    bool is_done() const override;

    // The mean work of its starting points, once they have run.
    std::uint64_t usual_work() const { return start_work_ / std::max<std::size_t>(starts_run_, 1); }
    // Those that went over the limit, and then those that gained most on the problem's own worst cases.
    std::vector<Found> best(std::size_t count);

private:
    struct Candidate {
        Found found;
        std::size_t start = 0;  // that it descends from
    };

    struct Record {
        std::uint32_t count = 0;
        std::uint32_t built_in = 0;
        std::uint32_t holder = 0;  // in `kept_`
    };

    const Candidate& pick_parent();

    const InputSpace& space_;
    int size_;
    Random random_;
    std::vector<Candidate> starts_;
    std::vector<Candidate> proposed_;
    std::size_t rounds_ = 0;
    std::size_t starts_run_ = 0;
    std::uint64_t start_work_ = 0;
    std::vector<Candidate> kept_;
    std::size_t slowest_ = 0;  // in `kept_`
    std::vector<Found> over_limit_;
    BySite<Record> records_;
    std::vector<std::uint32_t> sites_;  // that have a record
};

// The work that a recipe would take at size `full`, if each block's count goes on growing as it did between
// two sizes.
double projected_work(const Trace& small, int small_size, const Trace& larger, int larger_size, int full);

}  // namespace gridjudge
