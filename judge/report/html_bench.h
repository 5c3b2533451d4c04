// What `bench` found for one problem, as charts.
#pragma once

#include "report/ranking.h"

namespace gridjudge::report {

std::string bench_html(const Problem& problem, const std::vector<Contender>& contenders);

}  // namespace gridjudge::report
