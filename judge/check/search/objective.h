// What the search is after. It proposes inputs, hears what each did, and keeps those that bring it nearer.
#pragma once

#include "check/search/meter.h"

namespace gridjudge {

class Objective {
public:
    virtual ~Objective() = default;

    // Allowed inputs: its starting points, and then up to `count` changes of what it has kept.
    virtual Frames propose(std::size_t count) = 0;
    // Of one of the last proposals; some may never be run. Returns whether it keeps that input.
    virtual bool observe(std::size_t index, const Trace& trace) = 0;
    virtual bool is_done() const = 0;
};

// Something for each site of a program.
template <class T>
class BySite {
public:
    T& operator[](std::uint32_t site) {
        if (site >= values_.size()) values_.resize(site + 1);
        return values_[site];
    }

private:
    std::vector<T> values_;
};

}  // namespace gridjudge
