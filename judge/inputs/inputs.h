// Every source of generated inputs for one problem, behind one interface. All that comes out is valid.
#pragma once

#include "gridjudge/requests.h"
#include "inputs/defaults.h"
#include "inputs/draw/random_cells.h"
#include "inputs/enumerate.h"
#include "inputs/support.h"

namespace gridjudge {

using wire::GeneratorKind;

struct Generator {
    std::string name;
    GeneratorKind kind = GeneratorKind::Random;
    int large_draws = 0;
    std::string covers;
    std::optional<std::uint32_t> own;  // its index in the problem's program; none for a built-in one
    Style style = Style::Any;
};

// Safe to share between threads.
class Inputs {
public:
    // `stated` holds the manifest's constraints; `problem` also those of the command line, which only filter
    // what the problem's own generators make. `has_folder` is false for a problem that has no manifest.
    Inputs(const Workspace& workspace, Compiler& compiler, const Problem& problem, const Constraints& stated,
           std::vector<Assumption> assumptions, bool has_folder);

    const std::vector<Generator>& generators() const;
    int max_size() const { return skeleton_.max_size(); }

    // Turns `first` up to `first + count`, less any that are not valid. The same arguments give the same
    // inputs.
    Frames draw(const Generator& generator, std::uint64_t seed, std::uint64_t first, std::size_t count,
                int size) const;

    // For a generator of the kind Enumeration.
    std::vector<Enumeration> enumerate(const Generator& generator, int size) const;

    const Skeleton& skeleton() const { return skeleton_; }
    const SupportProgram& validator() const { return validator_; }
    const std::vector<Assumption>& assumptions() const { return assumptions_; }
    const Constraints& constraints() const { return constraints_; }

    // Changes whenever the inputs might.
    std::string key() const;

private:
    std::vector<Generator> list_own() const;
    Frames request(const Generator& generator, const wire::GeneratorRequest& what) const;
    Frames validated(Frames inputs, const Generator* blamed) const;

    const Problem& problem_;
    const Constraints& stated_;
    std::vector<Assumption> assumptions_;
    Constraints constraints_;  // with the assumptions
    Skeleton skeleton_;
    SupportProgram program_;
    SupportProgram validator_;
    Lazy<std::vector<Generator>> generators_;
};

}  // namespace gridjudge
