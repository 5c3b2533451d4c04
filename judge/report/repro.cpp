#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "report/escape.h"
#include "report/repro_support.h"
#include "report/views.h"
#include "report/wording.h"
#include "value/literal.h"

namespace gridjudge::report {
namespace {

std::string raw_string(std::string_view text) {
    std::string fence;
    for (int attempt = 0; contains(text, ")" + fence + "\""); ++attempt) fence = fmt::format("x{}", attempt);
    return fmt::format("R\"{0}({1}){0}\"", fence, text);
}

// A grid has a line per row.
std::string readable_literal(const Type& type, const Value& value) {
    if (type.kind != Kind::Tuple && !type.is_grid()) return format_literal(type, value);
    std::vector<std::string> parts;
    parts.reserve(value.items.size());
    for (std::size_t i = 0; i < value.items.size(); ++i) {
        parts.push_back(
            readable_literal(type.kind == Kind::Tuple ? type.parts[i] : type.element(), value.items[i]));
    }
    return fmt::format("[{}{}]", type.is_grid() ? "\n        " : "",
                       fmt::join(parts, type.is_grid() ? ",\n        " : ", "));
}

int free_levels(const Type& type, Compare mode) {
    if (type.kind != Kind::Vector && type.kind != Kind::List) return 0;
    if (mode == Compare::AnyOrderDeep) return 1 + free_levels(type.element(), mode);
    return mode == Compare::AnyOrder ? 1 : 0;
}

std::string to_data(const Type& type, Compare mode, std::string_view expression) {
    const int levels = free_levels(type, mode);
    return fmt::format("to_data<{}>({}{})", spelling(type), expression,
                       levels > 0 ? fmt::format(", {}", levels) : "");
}

// The trailing underscore keeps an argument apart from the names around it.
std::string variable_for(const Signature& method, std::size_t index) {
    const std::string& name = method.parameters.parts[index].name;
    return (name.empty() ? fmt::format("argument{}", index) : name) + "_";
}

std::string argument_list(const Signature& method) {
    std::string text;
    for (std::size_t i = 0; i < method.parameters.parts.size(); ++i)
        text += (i > 0 ? ", " : "") + variable_for(method, i);
    return text;
}

std::string function_driver(const Problem& problem, const Unit& unit) {
    const Signature& method = problem.harness.first();
    const std::string name = unit.class_name.empty() ? unit.function : unit.class_name + "::" + unit.function;
    std::string code;
    for (std::size_t i = 0; i < method.parameters.parts.size(); ++i) {
        const std::string type = unit.overloaded ? spelling(method.parameters.parts[i])
                                                 : fmt::format("Parameter<&::{}, {}>", name, i);
        code +=
            fmt::format("    auto {} = from_data<{}>(input.items[{}]);\n", variable_for(method, i), type, i);
    }
    const bool member = !unit.class_name.empty();
    if (member) code += fmt::format("    auto* object = new ::{}();\n", unit.class_name);
    const std::string callee = (member ? "object->" : "::") + unit.function;
    code += fmt::format("    began_ms = now_ms();\n    {}{}({});\n",
                        method.result.kind == Kind::Void ? "" : "const auto answer = ", callee,
                        argument_list(method));
    const std::string output = problem.harness.changed_parameter()
                                   ? variable_for(method, *problem.harness.changed_parameter())
                                   : "answer";
    if (problem.harness.returns_length()) {
        code += fmt::format(
            "    if (std::size_t(answer) > {0}.size()) leave(1, \"the returned length is out of range\");\n"
            "    {0}.resize(answer);\n",
            output);
    }
    return code + fmt::format("    Data output = {};\n{}    return output;\n",
                              to_data(problem.output, problem.compare, output),
                              member ? "    delete object;\n" : "");
}

std::string design_call(const Problem& problem, const Unit& unit, const Signature& method) {
    constexpr std::string_view indent = "            ";
    std::string code = fmt::format("        if (name == \"{}\") {{\n", method.name);
    for (std::size_t i = 0; i < method.parameters.parts.size(); ++i) {
        const Type& type = method.parameters.parts[i];
        const std::string narrow = spelling(type);
        const std::string wide = replace_all(narrow, "<int>", "<long long>");
        const std::string reader = wide == narrow ? fmt::format("from_data<{}>", narrow)
                                                  : fmt::format("Either<{}, {}>", narrow, wide);
        code += fmt::format("{}auto {} = {}(arguments[{}]);\n", indent, variable_for(method, i), reader, i);
    }
    std::string statement = fmt::format("object->{}({})", method.name, argument_list(method));
    if (&method == &problem.harness.first()) {
        statement = fmt::format("object = new ::{}({})", unit.class_name, argument_list(method));
    } else if (method.result.kind != Kind::Void) {
        statement = "answers.items[i] = " + to_data(method.result, problem.compare, statement);
    }
    return code + fmt::format("{}{};\n        }}\n", indent, statement);
}

std::string design_driver(const Problem& problem, const Unit& unit) {
    std::string code = fmt::format(R"(    ::{}* object = nullptr;
    Data answers{{Data::List, "", std::vector<Data>(input.items[0].items.size())}};
    began_ms = now_ms();
    for (std::size_t i = 0; i < answers.items.size(); ++i) {{
        const std::string& name = input.items[0].items[i].text;
        [[maybe_unused]] const std::vector<Data>& arguments = input.items[1].items[i].items;
)",
                                   unit.class_name);
    for (const Signature& method : problem.harness.methods()) code += design_call(problem, unit, method);
    return code + "    }\n    delete object;\n    return answers;\n";
}

// Without the directives that name the author's files, a debugger shows the lines of this one.
std::string solution_text(const Unit& unit) {
    std::string text = standalone_text(unit);
    for (const std::string& macro : unit.macros) text += fmt::format("#undef {}\n", macro);
    return contains(text, "#pragma") ? text + "#ifndef __clang__\n#pragma GCC reset_options\n#endif\n" : text;
}

// A comment must not end in a backslash, which would swallow the next line.
std::string comment_line(std::string_view text) {
    return fmt::format("// {}.\n", visible(text));
}

std::string preamble(const Result& result, const fs::path& path) {
    const std::string_view flags = result.verdict == Verdict::RE
                                       ? "-g -fsanitize=address,undefined -fno-sanitize-recover=all"
                                   : result.verdict == Verdict::WA ? "-g"
                                                                   : "-g -O2";
    std::string text = comment_line(
        fmt::format("{}: {} on {}", result.solution, long_name(result.verdict), context_phrase(result)));
    if (!result.message.empty()) text += comment_line(split_lines(result.message).front());
    text += fmt::format("//\n//   g++ -std=c++20 {} {} -o repro && ./repro\n//\n", flags,
                        visible(shell_quote(path.filename().string())));
    text += "// It exits with 1, or crashes, while the fault is there, and with 0 once it is mended.\n";
    if (result.verdict == Verdict::RE) {
        // Only the slow debug containers notice an index beyond a vector<bool>.
        text += contains(result.message, "vector<bool>") ? "#define _GLIBCXX_DEBUG 1\n"
                                                         : "#define _GLIBCXX_ASSERTIONS 1\n";
    }
    text += "#include <bits/stdc++.h>\n#include <pthread.h>\nusing namespace std;\n";
    const auto wanted = [&](Kind kind, std::string_view name, const std::string& own) {
        const Problem& problem = *result.problem;
        return own.empty() &&
               (problem.input.holds(kind) || problem.output.holds(kind) || contains(result.unit->text, name));
    };
    if (wanted(Kind::List, "ListNode", result.unit->list_node)) text += repro_list_node;
    if (wanted(Kind::Tree, "TreeNode", result.unit->tree_node)) text += repro_tree_node;
    return text;
}

std::string case_constants(const Result& result, const Failure& failure) {
    const Problem& problem = *result.problem;
    const auto answer = [&](const std::optional<Value>& value) {
        return value ? raw_string(readable_literal(problem.output, *value)) : "nullptr";
    };
    std::string code =
        "\n// One process runs these in order, and the last one is judged.\nconst char* const inputs[] = {\n";
    const auto add_input = [&](const Value& input) {
        code += "    " + raw_string(readable_literal(problem.input, input)) + ",\n";
    };
    std::ranges::for_each(failure.preceded_by, add_input);
    add_input(failure.input);
    const bool timed = result.verdict == Verdict::TLE || result.verdict == Verdict::OLE;
    const bool several = problem.has_checker;
    // Unoptimised frames are larger, which must not turn a wrong answer into a crash.
    const int stack_mib = problem.memory_limit_mib * (result.verdict == Verdict::RE ? 1 : 4);
    return code + fmt::format(
                      "}};\nconst char* const expected = {};\nconst bool several_are_right = {};\n"
                      "const char* const rejected = {};\nconst double tolerance = {};\n"
                      "const int time_limit_ms = {}, memory_limit_mib = {};  // 0 is no limit\nconst int "
                      "stack_mib = {};\n",
                      answer(failure.expected), several, answer(several ? failure.actual : std::nullopt),
                      problem.compare == Compare::Float ? "1e-5" : "0", timed ? problem.time_limit_ms : 0,
                      result.verdict == Verdict::MLE ? problem.memory_limit_mib : 0, stack_mib);
}

std::string repro_text(const Result& result, const Failure& failure, const fs::path& path) {
    const Problem& problem = *result.problem;
    const Unit& unit = *result.unit;
    std::string names = "using std::string, std::vector;\n";
    if (!unit.list_node.empty()) names += fmt::format("using ListNode = ::{};\n", unit.list_node);
    if (!unit.tree_node.empty()) names += fmt::format("using TreeNode = ::{};\n", unit.tree_node);
    return fmt::format(
        "{}\n// ---- The solution ----\n\n{}\n// ---- Reading and comparing values ----\n\n"
        "namespace gridjudge_repro {{\n\n{}{}{}\n// ---- The failing case ----\n{}\n"
        "Data solve(const Data& input) {{\n{}}}\n\n// ---- Running it ----\n{}\n"
        "}}  // namespace gridjudge_repro\n\nint main() {{\n    return gridjudge_repro::run();\n}}\n",
        preamble(result, path), solution_text(unit), names, repro_leave, repro_values,
        case_constants(result, failure),
        problem.harness.is_design() ? design_driver(problem, unit) : function_driver(problem, unit),
        repro_runner);
}

std::optional<Failure> failing_case(const Result& result) {
    if (result.failure) return result.failure;
    for (const CaseResult& one : result.outputs) {
        if (one.verdict != Verdict::AC) return Failure{one.input, one.expected, one.actual};
    }
    return std::nullopt;
}

class ReproView : public Report {
public:
    ReproView(const ReportOptions& options, Console& console)
        : path_(options.repro), file_(path_), console_(console) {}

    void add(const Result& result) override {
        if (written_ || result.ok() || result.verdict == Verdict::JE || !result.problem || !result.unit)
            return;
        if (const std::optional<Failure> failure = failing_case(result)) {
            file_.write(repro_text(result, *failure, path_));
            written_ = true;
        }
    }

    void finish() override {
        if (written_) file_.replace();
        console_.notice(
            fmt::format(fmt::runtime(written_ ? "wrote the reproduction {}"
                                              : "no failing input to reproduce, so {} was not written"),
                        visible(display_path(path_))));
    }

private:
    fs::path path_;
    AtomicFile file_;
    Console& console_;
    bool written_ = false;
};

}  // namespace

std::unique_ptr<Report> repro_view(const ReportOptions& options, Console& console) {
    return std::make_unique<ReproView>(options, console);
}

}  // namespace gridjudge::report
