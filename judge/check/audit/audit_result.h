// What `audit` found. Its reports are views of this.
#pragma once

#include "check/result.h"
#include "language/mutants.h"

namespace gridjudge {

struct MutantCounts {
    std::size_t mutants = 0;  // that compile
    std::size_t killed_by_written = 0;
    std::size_t killed = 0;  // by all of `submit`

    void add(const MutantCounts& other) {
        *this = {mutants + other.mutants, killed_by_written + other.killed_by_written, killed + other.killed};
    }
};

struct AuditedVariant {
    std::string name;
    MutantCounts counts;
};

// A mutant that `submit` accepts.
struct Survivor {
    std::string variant;
    Mutation mutation;
    Result search;  // of the longer search

    bool is_hole() const { return search.verdict != Verdict::AC; }
};

struct Audit {
    std::shared_ptr<const Problem> problem;
    std::uint64_t seed = 0;
    std::size_t possible = 0;  // mutants, whether or not they compile
    std::size_t tried = 0;     // of those
    std::size_t uncompiled = 0;
    std::vector<AuditedVariant> variants;
    std::vector<Survivor> survivors;
    std::vector<std::string> doubts;  // about the variants' own passes
    std::vector<std::string> remarks;

    MutantCounts total() const {
        MutantCounts sum;
        for (const AuditedVariant& variant : variants) sum.add(variant.counts);
        return sum;
    }
    std::size_t holes() const { return std::ranges::count_if(survivors, &Survivor::is_hole); }
};

}  // namespace gridjudge
