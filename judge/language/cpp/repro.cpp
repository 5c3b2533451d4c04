#include "language/cpp/repro.h"

#include <fmt/format.h>

#include <set>

#include "base/text.h"
#include "language/cpp/driver/driver_text.h"
#include "language/reproduction.h"
#include "value/literal.h"
#include "value/nodes/translation.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

// Within std, a checker's `count` or `gcd` is found before a global one of the solution's.
constexpr std::string_view checker_namespace = "std::gridjudge_checker";
// A fault in random results may not show in every run.
constexpr int random_tries = 20;

// What the line includes; empty if it is no #include.
std::string_view included_name(std::string_view line) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) return {};
    const std::size_t start = line.find_first_of("<\"") + 1;
    return line.substr(start, line.find_first_of(">\"", start) - start);
}

// Puts the judge's own source files in the place of their #include lines, each once.
class Inliner {
public:
    explicit Inliner(const ReproRequest& request) : request_(request) {}

    std::string file(std::string_view name) {
        const fs::path path = path_of(name);
        if (!seen_.insert(path).second) return "";
        return fmt::format("// ---- {} ----\n{}\n", name, code(read_file(path)));
    }

    // If `text` stands in the namespace `scope`, other headers are included outside it.
    std::string code(std::string_view text, std::string_view scope = "") {
        std::string result;
        for (const std::string_view line : split_lines(text)) {
            const std::string_view name = included_name(line);
            if (!name.empty() && fs::is_regular_file(path_of(name))) {
                result += file(name);
            } else if (!name.empty() && !scope.empty()) {
                result += fmt::format("}}\n{}\nnamespace {} {{\n", line, scope);
            } else if (line != "#pragma once") {
                result.append(line) += '\n';
            }
        }
        return result;
    }

private:
    fs::path path_of(std::string_view name) const {
        return (name.starts_with("shapes/") ? request_.generators : request_.runtime) / name;
    }

    const ReproRequest& request_;
    std::set<fs::path> seen_;
};

// A std::string_view of any bytes. A string compiles at once, where a braced list of 250,000 cells would take
// minutes.
std::string bytes_literal(std::string_view bytes) {
    constexpr std::size_t line_length = 100;
    std::string text = "{\"";
    std::size_t line_start = 0;
    bool after_escape = false;
    for (const char byte : bytes) {
        if (text.size() - line_start > line_length) {
            text += "\"\n         \"";
            line_start = text.size();
        }
        after_escape = byte < ' ' || byte > '~' || byte == '"' || byte == '\\' || byte == '?' ||
                       (after_escape && byte >= '0' && byte <= '7');
        if (after_escape) {
            fmt::format_to(std::back_inserter(text), "\\{:o}", static_cast<unsigned char>(byte));
        } else {
            text += byte;
        }
    }
    return text + fmt::format("\", {}}}", bytes.size());
}

std::string opening(const ReproRequest& request) {
    const std::string_view flags = request.failure.verdict == Verdict::RE
                                       ? "-g -fsanitize=address,undefined -fno-sanitize-recover=all"
                                   : request.failure.verdict == Verdict::WA ? "-g"
                                                                            : "-g -O2 -fno-finite-loops";
    return opening_comment(request.failure, "//",
                           fmt::format("g++ -std=c++2b {} {} -o repro && ./repro", flags,
                                       shell_quote(request.failure.file_name)),
                           "It runs this input from the packed copy in `failing_case`, further down:");
}

// The runtime comes after the solution here, so a standard macro that the solution redefines is put back.
std::string solution_section(const Harness& harness, const Unit& unit, Inliner& inliner) {
    std::string saving, restoring;
    for (const std::string& macro : unit.macros) {
        saving += fmt::format("#pragma push_macro(\"{}\")\n", macro);
        restoring += fmt::format("#pragma pop_macro(\"{}\")\n", macro);
    }
    // Without the directives that name the author's files, a debugger shows the lines of this one.
    return fmt::format(
        "{}{}\n// ======== The solution ========\n\n{}\n// ======== The judge ========\n\n{}{}\n",
        inliner.code(text_before(Role::Solution, harness, unit)), saving, standalone_text(unit),
        text_after(unit), restoring);
}

std::string demands_text(const wire::NodeDemands& demands) {
    std::string names;
    for (const std::string& name : demands.names)
        names += fmt::format("std::string({}), ", format_string(name));
    return fmt::format("wire::NodeDemands{{\"{}\", wire::NodeDemands::Answer{{{}}}, {}, {{{}}}}}",
                       demands.layout, static_cast<int>(demands.answer), demands.owner, names);
}

std::string plan_text(const laws::Plan& plan) {
    std::string methods;
    for (const laws::Method& method : plan.methods) {
        std::string parameters, operands;
        for (const std::string& forms : method.parameters)
            parameters += fmt::format("std::string({}), ", format_string(forms));
        for (const laws::Operand& operand : method.operands) {
            operands +=
                fmt::format("{{Operand::Source{{{}}}, {}, {}, {}}}, ", static_cast<int>(operand.source),
                            operand.index, operand.added, format_string(operand.text));
        }
        methods += fmt::format(
            "\n        {{{}, {{{}}}, {}, {}, {{{}}}}},", format_string(method.name), parameters,
            format_string(method.result),
            method.law ? fmt::format("LawKind{{{}}}", static_cast<int>(*method.law)) : "std::nullopt",
            operands);
    }
    return fmt::format("{{{{{}}}, {}}}", methods,
                       plan.repeats ? std::to_string(*plan.repeats) : "std::nullopt");
}

std::string laws_section(const laws::Plan& plan, Inliner& inliner) {
    return inliner.file("gridjudge/laws/review.h") + fmt::format(R"(namespace gridjudge::laws {{
std::string hold_to_laws(std::string_view input, std::string_view answer, wire::Bytes& expected) {{
    const Plan plan{};
    Review found = review(plan, input, expected, answer);
    expected = found.right;
    return found.objection ? found.objection->message : "";
}}
}}
)",
                                                                 plan_text(plan));
}

std::string case_section(const ReproRequest& request, const std::string& input, bool with_checker) {
    const Problem& problem = request.failure.problem;
    const Verdict verdict = request.failure.verdict;
    const auto given = [&](const Value& value) { return bytes_literal(program_input(problem, value)); };
    const bool is_random = problem.harness.random_plan() != nullptr;
    std::string inputs;
    for (const Value& earlier : request.failure.earlier) inputs += given(earlier) + ",\n        ";
    inputs += given(request.failure.input);
    return fmt::format(
        R"(
const gridjudge::driver::FailingCase gridjudge::driver::failing_case{{
    .input_text = {},
    .layout = {{"{}", {}}},
    .checker = {},
    .time_limit_ms = {},
    .memory_limit_mib = {},
    .limits_prints = {},
    .stack_mib = {},
    .inputs = {{{}}},
    .expected = {},
    .nodes = {},
    .checked_input = {},
    .laws = {},
    .tries = {},
}};
)",
        bytes_literal(input), answer_layout(problem.output, problem.compare), problem.tolerance,
        with_checker ? "run_checker" : "nullptr",
        verdict == Verdict::TLE || verdict == Verdict::OLE ? problem.time_limit_ms : 0,
        verdict == Verdict::MLE ? problem.memory_limit_mib : 0, verdict == Verdict::OLE,
        // Unoptimised frames are larger, which must not turn a wrong answer into a crash.
        request.failure.stack_mib.value_or(problem.memory_limit_mib) * (verdict == Verdict::RE ? 1 : 4),
        inputs,
        request.failure.expected
            ? "std::string_view" + bytes_literal(pack(problem.output, *request.failure.expected))
            : "std::nullopt",
        problem.harness.has_nodes() ? demands_text(node_demands(problem.harness)) : "std::nullopt",
        bytes_literal(with_checker || is_random ? pack(problem.input, request.failure.input) : ""),
        is_random ? "gridjudge::laws::hold_to_laws" : "nullptr",
        is_random && (verdict == Verdict::WA || verdict == Verdict::RE) ? random_tries : 1);
}

// It comes last, so that its macros reach nothing but its driver.
std::string checker_section(const Problem& problem, const Unit& checker, Inliner& inliner) {
    const std::string headers = inliner.code(text_before(Role::Checker, problem.harness, checker));
    return fmt::format("\n{0}// ======== The checker ========\n\nnamespace {1} {{\n{2}}}\n\n{3}", headers,
                       checker_namespace, inliner.code(standalone_text(checker), checker_namespace),
                       driver_text(Role::Checker, problem, checker, "run_checker", checker_namespace));
}

}  // namespace

std::string repro_text(const ReproRequest& request) {
    Inliner inliner(request);
    const std::string input = input_text(request.failure);
    std::string text = opening(request) + "\n";
    if (request.failure.verdict == Verdict::RE)
        text += "#define _GLIBCXX_ASSERTIONS 1\n" + inliner.file("gridjudge/checked_bits.h");
    text += "#include <bits/stdc++.h>\n#include <cassert>\n" +
            solution_section(request.failure.problem.harness, request.solution, inliner);
    for (const char* name : {"codecs.cpp", "nodes.cpp", "prints.cpp", "repro_main.h"})
        text += inliner.file(name);
    text += "// ======== The driver ========\n\n" +
            inliner.code(driver_text(Role::Solution, request.failure.problem, request.solution));
    const bool with_checker = request.checker != nullptr && request.failure.expected;
    if (const laws::Plan* plan = request.failure.problem.harness.random_plan())
        text += laws_section(*plan, inliner);
    text += case_section(request, input, with_checker);
    return with_checker ? text + checker_section(request.failure.problem, *request.checker, inliner) : text;
}

}  // namespace gridjudge
