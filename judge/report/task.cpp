// A problem as `judge start` shows it.
#include <fmt/format.h>

#include "base/text.h"
#include "report/escape.h"
#include "report/json_object.h"
#include "report/layout.h"
#include "report/wording.h"

namespace gridjudge {
namespace report {
namespace {

// Those of a design class say which method they are for.
Lines constraint_lines(const Problem& problem) {
    Lines lines;
    for (std::size_t method = 0; method < problem.written_constraints.size(); ++method) {
        for (const std::string& rule : problem.written_constraints[method])
            lines.push_back(
                method == 0 ? rule : fmt::format("{}: {}", problem.harness.methods()[method].name, rule));
    }
    append(lines, problem.unchecked);
    return lines;
}

JsonObject task_json(const Task& task) {
    const Problem& problem = *task.problem;
    JsonObject line = JsonObject::line_of_type("task");
    line.add("problem", problem.slug).add("title", problem.title).add("leetcode", problem.leetcode);
    line.add("statement", task.statement).add("constraints", constraint_lines(problem));
    line.add_each("examples", task.examples, [&](const WrittenCase& example) {
        return std::string(
            trim(format_json_line(problem, example.input, example.output ? &*example.output : nullptr, "")));
    });
    return line.add("file", display_path(task.starter)).add("written", task.is_new);
}

Lines task_text(const Screen& screen, const Task& task) {
    const Problem& problem = *task.problem;
    Lines lines{screen.bold(visible(problem_title(problem)))};
    std::string_view statement = trim(task.statement);
    if (statement.starts_with("# "))
        statement.remove_prefix(std::min(statement.find('\n'), statement.size()));
    if (!trim(statement).empty()) append_paragraph(lines, visible_lines(trim(statement)));

    const auto add_section = [&](std::string_view heading, const Lines& texts) {
        if (texts.empty()) return;
        append_paragraph(lines, {screen.bold(heading)});
        for (const std::string& text : texts) append(lines, visible_lines(trim(text)), 2);
    };
    // An imported statement has its own.
    for (std::size_t i = 0; i < task.examples.size() && !contains(statement, "Input:"); ++i) {
        const WrittenCase& example = task.examples[i];
        add_section(
            fmt::format("Example {}", i + 1),
            {format_labelled(problem, example.input, example.output ? &*example.output : nullptr, "")});
    }
    if (!contains(statement, "Constraints")) add_section("Constraints", constraint_lines(problem));

    const std::string file = shell_quote(display_path(task.starter));
    append_paragraph(
        lines, {visible(fmt::format(
                    fmt::runtime(task.is_new ? "wrote {}" : "kept {}, which was there already"), file)),
                screen.quiet(visible(fmt::format("next: judge run {0}, and then judge submit {0}", file)))});
    return lines;
}

}  // namespace
}  // namespace report

void report_task(Console& console, bool json, const Task& task) {
    console.print(json ? report::task_json(task).line()
                       : report::joined(report::task_text({console.colour(), console.width()}, task)));
}

}  // namespace gridjudge
