#include "check/cases/written.h"

#include <algorithm>

#include "base/text.h"
#include "check/oracle/draws.h"
#include "check/oracle/second_answer.h"
#include "value/literal.h"

namespace gridjudge {

std::string format_cases(const Problem& problem, const std::vector<WrittenCase>& cases, bool json) {
    const auto format = json ? format_json_line : format_labelled;
    std::string text;
    for (const WrittenCase& written : cases)
        text += format(problem, written.input, written.output ? &*written.output : nullptr, written.name);
    return text;
}

Batch WrittenCases::read(const fs::path& file, bool stored) const {
    const Problem& problem = specification_.problem;
    const std::string name = file == "-" ? "stdin" : display_path(file);
    const std::string short_name = fs::path(name).filename();
    Batch batch{.from_file = true};
    std::vector<Position> positions;
    read_cases(stored ? stated_ : problem, read_file(file), name, [&](const WrittenCase& written) {
        if (stored && !written.output)
            throw error_at(name, written.position, "a case under cases/ needs an `Output:`");
        const auto rule_broken_in = [&](const Problem& rules) {
            return written.output ? rules.constraints.answer().broken_by(written.input, *written.output)
                                  : std::nullopt;
        };
        if (const auto rule = rule_broken_in(stored ? stated_ : problem))
            throw error_at(name, written.position, fmt::format("this case's output breaks `{}`", *rule));
        if (stored && (specification_.space.leaves_out(written.input) || rule_broken_in(problem))) return;
        batch.add(pack(problem.input, written.input),
                  {.name = fmt::format("{}:{}{}{}", short_name, written.position.line,
                                       written.name.empty() ? "" : ", ", written.name),
                   .vouched_for = stored && file.filename() != regressions_,
                   .lacks_output = !written.output});
        batch.expected.add(written.output ? pack(problem.output, *written.output) : "");
        positions.push_back(written.position);
    });
    if (const auto refusal = specification_.space.explain(batch.inputs))
        throw error_at(name, positions[refusal->index], "this input is not allowed: " + refusal->reason);
    for (std::size_t i = 0; i < batch.size() && stored && specification_.has_laws(); ++i) {
        const DrawsVerdict draws = judge_draws(problem, batch.inputs[i], "", batch.expected[i]);
        if (draws.wrong && !draws.skewed)
            throw error_at(name, positions[i], "this case's output is not legal: " + draws.objection);
    }
    return batch;
}

const std::shared_ptr<const Batch>& WrittenCases::examples() const {
    return examples_.get([&] {
        Batch all{.from_file = true};
        for (const fs::path& file : files_) {
            if (file.filename() == regressions_) continue;
            const Batch batch = read_stored(file);
            for (std::size_t i = 0; i < batch.size(); ++i) all.add(batch.inputs[i], batch.origin(i));
            all.expected.append(batch.expected);
        }
        return std::make_shared<const Batch>(std::move(all));
    });
}

void WrittenCases::append(const fs::path& file, const std::vector<WrittenCase>& cases) const {
    const Problem& problem = specification_.problem;
    fs::create_directories(file.parent_path());
    const Descriptor lock = lock_exclusively(file.parent_path());
    if (!fs::exists(file)) return create_file(file, format_cases(problem, cases));
    Frames inputs;
    for (const WrittenCase& written : cases) inputs.add(pack(problem.input, written.input));
    const Batch kept = read_stored(file);
    for (std::size_t first = 0; first + inputs.size() <= kept.size(); ++first) {
        if (kept.inputs.slice(first, first + inputs.size()) == inputs.bytes()) return;
    }

    std::string whole = decode_text(read_file(file));
    const bool json = std::ranges::any_of(split_lines(whole),
                                          [](std::string_view line) { return trim(line).starts_with('{'); });
    if (is_damaged(whole)) whole = read_file(file);  // comments in another encoding keep their bytes
    if (!whole.empty() && !whole.ends_with('\n')) whole += '\n';
    if (!json && !whole.empty() && !whole.ends_with("\n\n")) whole += '\n';
    whole += format_cases(problem, cases, json);
    read_cases(stated_, whole, display_path(file), [](const WrittenCase&) {});  // never leave it unreadable
    replace_file(file, whole);
}

void WrittenCases::require_oracle_agrees(const Batch& batch) const {
    const Oracle& oracle = specification_.oracle;
    const Reference* reference = oracle.reference();
    const Frames answers = oracle.answerer()->answer(batch, {});
    for (std::size_t i = 0; i < batch.size(); ++i) {
        if (answers[i].empty() && reference != nullptr && reference->rules_out_inputs() &&
            !reference->may_be_slow()) {
            throw JudgeError("there is a written case ({}), but the reference {} {}; one of the two is wrong",
                             batch.origin(i).text(), oracle.name(), reference->objection());
        }
        if (answers[i].empty() || oracle.accepts(batch.inputs[i], batch.expected[i], answers[i])) continue;
        if (specification_.lacks_checker() &&
            could_both_be_right(specification_.problem, {batch.inputs[i], batch.expected[i], answers[i]}))
            continue;
        const Type& type = specification_.problem.output;
        const auto show = [&](std::string_view packed) {
            return format_answer(type, unpack(type, packed)).substr(0, 200);
        };
        throw JudgeError("{} {} {} where the written case ({}) expects {}; one of the two is wrong",
                         oracle.title(), reference != nullptr ? "returns" : "gives", show(answers[i]),
                         batch.origin(i).text(), show(batch.expected[i]));
    }
}

}  // namespace gridjudge
