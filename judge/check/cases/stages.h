// Which generated inputs `submit` and `regress` run, cheapest first.
#pragma once

#include "check/cases/generated.h"

namespace gridjudge {

enum class StageName : std::uint8_t { Written, Exhaustive, Random, Large, Guided };

// Those of a corpus. The guided stage depends on the solution.
inline constexpr std::array all_stages{StageName::Written, StageName::Exhaustive, StageName::Random,
                                       StageName::Large};

std::string_view name_of(StageName stage);

// A phrase such as "all 2-letter grids up to 4x4", which holds once that many of a stage's cases have run.
struct Coverage {
    std::uint64_t cases = 0;
    std::string phrase;
};

// Hands each batch of a stage other than the written one to `take`, with the oracle's answers.
std::vector<Coverage> generate_stage(StageName stage, const Specification& specification,
                                     const GeneratedCases& generated,
                                     const std::function<void(const Batch&, const Sample&)>& take,
                                     const KeepGoing& keep_going = {});

}  // namespace gridjudge
