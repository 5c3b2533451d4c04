// The views that open_report() puts together.
#pragma once

#include "report/report.h"

namespace gridjudge::report {

std::unique_ptr<Report> terminal_view(const ReportOptions& options, Console& console);
std::unique_ptr<Report> json_view(Console& console);

}  // namespace gridjudge::report
