// `submit` and `regress`: one solution on a problem's whole corpus.
#pragma once

#include "check/assessment.h"

namespace gridjudge {

Result submit(const PreparedProblem& problem, const Solution& solution, const Services& services);

}  // namespace gridjudge
