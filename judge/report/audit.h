// The views of an audit.
#pragma once

#include "check/audit/audit_result.h"
#include "report/report.h"

namespace gridjudge {

// With `json`, one line of type "audit".
void report_audit(Console& console, bool json, const Audit& audit);

}  // namespace gridjudge
