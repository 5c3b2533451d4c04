// How far a long run has come.
#pragma once

#include <chrono>
#include <string>

namespace gridjudge::report {

// "120 of 1,100 done, about 25 min left". The estimate is left out until there is enough to base it on.
std::string describe_count(std::size_t done, std::size_t total, std::chrono::duration<double> elapsed);

}  // namespace gridjudge::report
