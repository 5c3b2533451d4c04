// `audit`: how many mutants of a problem's right solutions its tests kill, and which of the rest are wrong.
#pragma once

#include "check/assessment.h"
#include "check/audit/audit_result.h"

namespace gridjudge {

struct AuditBudget {
    std::size_t mutants = 150;
    std::uint64_t cases = 200'000;  // of the longer search, for each survivor
};

// Throws Error if one of the solutions is not accepted itself, or none has a mutant.
Audit audit(const PreparedProblem& problem, const std::vector<Solution>& solutions, const Services& services,
            const AuditBudget& budget);

}  // namespace gridjudge
