// The objective of the greatest and the least answer, which pass a stand-in for infinity or the end of a
// type.
#pragma once

#include "check/search/slowness.h"

namespace gridjudge {

// It is the climb for work, with the answer's magnitude in the place of the counts.
class Extremes : public Slowness {
public:
    // The answer's type must outlive this.
    Extremes(const InputSpace& space, const std::vector<Generator>& generators, int size, Random random,
             const Type& answer)
        : Slowness(space, generators, size, random), answer_(answer) {}

    static bool suits(const Type& answer);

    bool observe(std::size_t index, const Trace& trace) override;

private:
    const Type& answer_;
};

}  // namespace gridjudge
