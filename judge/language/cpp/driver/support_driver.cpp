// The drivers of generators, validators and checkers.
#include <fmt/format.h>

#include "language/cpp/driver/driver_text.h"
#include "language/cpp/driver/parts.h"
#include "problem/catalogue.h"

namespace gridjudge {

std::string support_driver(Role role, const Problem& problem, std::string_view entry,
                           std::string_view scope) {
    std::string set_up;
    for (const Type& method : problem.harness.is_design() ? problem.input.parts : std::vector<Type>{}) {
        set_up += fmt::format("v1::detail::declare_method<{}>(\"{}\"); ", support_type(method), method.name);
    }
    const bool checks_calls = role == Role::Checker && problem.harness.is_design();
    for (const Type& result : checks_calls ? problem.output.parts : std::vector<Type>{}) {
        set_up += fmt::format("v1::detail::declare_method<{}>(\"{}\", v1::detail::results); ",
                              result.kind == Kind::Void ? "" : support_type(result), result.name);
    }
    std::string body = "answer_request(in, out, all);";
    if (role == Role::Generators) {
        set_up += fmt::format("{}::generators(made);", scope);
    } else {
        const std::string answer = checks_calls ? "v1::detail::Answers" : support_type(problem.output);
        const std::string answers = role == Role::Checker ? fmt::format(", {0}, {0}", answer) : "";
        body = fmt::format(
            "answer_question<{}{}>(in, out, [](auto&... values) -> bool {{ return {}::{}(values...); }});",
            support_type(problem.input), answers, scope, role == Role::Checker ? "check" : "validate");
    }
    return fmt::format(
        "void {}(wire::Reader& in, wire::Bytes& out) {{\n"
        "static const v1::Generators all = [] {{ v1::Generators made; {} return made; }}();\n"
        "start_clock(); {} stop_clock(nullptr);\n}}\n",
        entry, set_up, body);
}

std::string checker_skeleton_text(const Harness& harness) {
    const auto declared = [](const Type& type, const std::string& name) {
        const std::string spelt = support_type(type, "");
        return fmt::format(
            "{} {}", type.is_scalar() && type.kind != Kind::Place ? spelt : fmt::format("const {}&", spelt),
            name);
    };
    const Type input = harness.input_type();
    std::string arguments = harness.is_design() ? declared(input, "calls") + ", " : "";
    for (const Type& part : harness.is_design() ? std::vector<Type>{} : input.parts) {
        const bool taken = part.name == "expected" || part.name == "actual";
        arguments += declared(part, taken ? "given_" + part.name : part.name) + ", ";
    }
    return fmt::format(R"(// {}
#include <gridjudge/v1.h>

using namespace gridjudge::v1;

// Whether `actual`, which may be anything, is a right answer to this input. `expected` is one right answer.
bool check({}{}, {}) {{
    return false;
}}
)",
                       skeleton_marker, arguments, declared(harness.output_type(), "expected"),
                       declared(harness.output_type(), "actual"));
}

}  // namespace gridjudge
