// The objective of doing something new: to run a block a number of times that it has not yet run, or to bring
// a comparison nearer to equality.
#pragma once

#include <unordered_map>

#include "check/search/objective.h"
#include "inputs/input_space.h"

namespace gridjudge {

class Novelty : public Objective {
public:
    // `constants` are values to try. No input gets a dimension above `size`.
    Novelty(const InputSpace& space, int size, Frames starts, std::vector<Cell> constants, Random random)
        : space_(space),
          size_(size),
          proposed_(std::move(starts)),
          constants_(std::move(constants)),
          random_(random) {}

    Frames propose(std::size_t count) override;
    bool observe(std::size_t index, const Trace& trace) override;
    bool is_done() const override { return rounds_ > 1 && kept_.empty(); }

private:
    struct Kept {
        wire::Bytes input;
        std::uint64_t work = 0;
        std::vector<Hints::Miss> misses;
    };

    // How near a comparison has come to equality, and on which of the kept inputs.
    struct Closest {
        std::uint64_t distance = UINT64_MAX;
        std::size_t kept = 0;
    };

    const Kept& pick_parent();
    bool note_comparisons(const Trace& trace);
    std::vector<Hints::Miss> misses_in(const Trace& trace);

    const InputSpace& space_;
    int size_;
    Frames proposed_;
    std::vector<Cell> constants_;
    Random random_;
    std::size_t rounds_ = 0;
    std::vector<Kept> kept_;
    BySite<std::uint16_t> count_classes_;
    std::unordered_map<std::uint32_t, Closest> closest_;
    std::vector<std::uint32_t> unmet_;  // the sites of comparisons that have never been equal
};

}  // namespace gridjudge
