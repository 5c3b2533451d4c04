// What `bench` found for one problem, for a terminal.
#pragma once

#include "report/layout.h"
#include "report/ranking.h"

namespace gridjudge::report {

Lines describe_bench(const Screen& screen, const Problem& problem, const std::vector<Contender>& contenders);

}  // namespace gridjudge::report
