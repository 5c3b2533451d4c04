#include "check/written.h"

#include <algorithm>

#include "base/text.h"
#include "problem/case_file.h"
#include "value/literal.h"

namespace gridjudge {

Batch read_case_batch(const Suite& suite, const fs::path& file, bool in_problem_folder) {
    const Problem& problem = suite.problem();
    const std::string name = file == "-" ? "stdin" : display_path(file);
    Batch batch{.from_file = true};
    std::vector<Position> positions;
    read_cases(
        in_problem_folder ? suite.stated() : problem, read_file(file), name, [&](const WrittenCase& written) {
            if (in_problem_folder && !written.output)
                throw error_at(name, written.position, "a case under cases/ needs an `Output:`");
            if (in_problem_folder && !suite.judge().settings.where.empty() &&
                problem.constraints.check(written.input))
                return;
            batch.checked.push_back(static_cast<std::uint32_t>(batch.size()));
            batch.add(pack(problem.input, written.input),
                      fmt::format("{}:{}{}{}", fs::path(name).filename().string(), written.position.line,
                                  written.name.empty() ? "" : ", ", written.name));
            batch.expected.add(written.output ? pack(problem.output, *written.output) : "");
            positions.push_back(written.position);
        });
    const std::vector<bool> valid = suite.inputs().validator().decide(batch.inputs);
    if (const auto refused = std::ranges::find(valid, false); refused != valid.end()) {
        throw error_at(name, positions[static_cast<std::size_t>(refused - valid.begin())],
                       fmt::format("this input is not allowed: the validator {} refuses it",
                                   suite.inputs().validator().name()));
    }
    return batch;
}

void require_reference_agrees(const Suite& suite, const Batch& batch) {
    if (suite.reference() == nullptr) return;
    Batch answered{.inputs = batch.inputs, .origins = batch.origins};
    Answerer(suite).answer(answered);
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (answered.expected[i].empty() ||
            suite.accepts(batch.inputs[i], batch.expected[i], answered.expected[i]))
            continue;
        const auto show = [&](std::string_view packed) {
            return format_literal(suite.problem().output, unpack(suite.problem().output, packed))
                .substr(0, 200);
        };
        throw JudgeError(
            "the reference {} returns {} where the written case ({}) expects {}; one of the two is wrong",
            suite.reference()->name(), show(answered.expected[i]), batch.origin(i), show(batch.expected[i]));
    }
}

std::string failure_as_cases(const Suite& suite, const Failure& failure, const std::string& name) {
    const Problem& problem = suite.problem();
    std::string text;
    for (const Value& earlier : failure.preceded_by) {
        const wire::Bytes answer =
            suite.reference() != nullptr ? suite.reference()->answer_alone(pack(problem.input, earlier)) : "";
        const Value output = answer.empty() ? Value{} : unpack(problem.output, answer);
        text += format_labelled(problem, earlier, answer.empty() ? nullptr : &output, "leads up to: " + name);
    }
    return text +
           format_labelled(problem, failure.input, failure.expected ? &*failure.expected : nullptr, name);
}

fs::path keep_failure(const Suite& suite, const Failure& failure, const std::string& name) {
    const Workspace& workspace = suite.judge().workspace;
    const Problem& problem = suite.problem();
    const fs::path folder = workspace.root() / "cases" / problem.slug;
    fs::create_directories(folder);
    const Descriptor lock = lock_exclusively(folder);

    Frames wanted;
    for (const Value& earlier : failure.preceded_by) wanted.add(pack(problem.input, earlier));
    wanted.add(pack(problem.input, failure.input));
    fs::path path = folder / "regressions.txt";
    if (!fs::exists(path)) {
        create_file(path, failure_as_cases(suite, failure, name));
        return path;
    }
    const Batch kept = read_case_batch(suite, path, true);
    for (std::size_t first = 0; first + wanted.size() <= kept.size(); ++first) {
        if (kept.inputs.slice(first, first + wanted.size()) == wanted.bytes()) return path;
    }
    // A file has one form throughout, so the new case takes the form of those before it.
    std::string text = decode_text(read_file(path));
    const std::vector<std::string_view> lines = split_lines(text);
    const bool json =
        std::ranges::any_of(lines, [](std::string_view line) { return trim(line).starts_with('{'); });
    std::string added = failure_as_cases(suite, failure, name);
    if (json) {
        read_cases(problem, std::exchange(added, ""), path, [&](const WrittenCase& written) {
            added += format_json_line(problem, written.input, written.output ? &*written.output : nullptr,
                                      written.name);
        });
    }
    if (is_damaged(text)) text = read_file(path);  // comments in another encoding keep their bytes
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    if (!json && !text.empty() && !text.ends_with("\n\n")) text += '\n';
    text += added;
    read_cases(suite.stated(), text, display_path(path),
               [](const WrittenCase&) {});  // never leave it unreadable
    replace_file(path, text);
    return path;
}

}  // namespace gridjudge
