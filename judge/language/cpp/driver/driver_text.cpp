#include "language/cpp/driver/driver_text.h"

#include <fmt/format.h>

#include "language/cpp/driver/parts.h"

namespace gridjudge {

std::string text_before(Role role, const Harness& harness, const Unit& unit) {
    if (role != Role::Solution) return "#include <gridjudge/support.h>\n";
    return "using namespace std;\n" + supplied_declarations(harness, unit);
}

std::string text_after(const Unit& unit) {
    std::string text;
    for (const std::string& macro : unit.macros) text += fmt::format("#undef {}\n", macro);
    return text + "#ifndef __clang__\n#pragma GCC reset_options\n#endif\n";
}

std::string driver_text(Role role, const Problem& problem, const Unit& unit, std::string_view entry,
                        std::string_view scope) {
    const bool is_solution = role == Role::Solution;
    return fmt::format("{}namespace gridjudge::driver {{\n{}}}\n",
                       is_solution ? provided_definitions(problem.harness.wiring(), unit) : "",
                       is_solution ? solution_driver(problem.harness, unit, entry)
                                   : support_driver(role, problem, entry, scope));
}

std::string program_text(Role role, const Problem& problem, const Unit& unit) {
    return fmt::format("{}{}\n#line 1 \"{}\"\n{}{}", text_before(role, problem.harness, unit), unit.text,
                       driver_marker, text_after(unit), driver_text(role, problem, unit));
}

}  // namespace gridjudge
