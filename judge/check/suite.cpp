#include "check/suite.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.h"
#include "base/text.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

std::shared_ptr<const Problem> with_settings(Problem problem, const Settings& settings) {
    problem.time_limit_ms = settings.time_limit_ms.value_or(problem.time_limit_ms);
    problem.memory_limit_mib = settings.memory_limit_mib.value_or(problem.memory_limit_mib);
    try {
        problem.constraints.add_where(settings.where);
    } catch (const Constraints::Fault& fault) {
        throw Error("--where '{}': at column {}, {}", settings.where[fault.index], fault.offset + 1,
                    fault.message);
    }
    return std::make_shared<Problem>(std::move(problem));
}

// A reference may call its method something else, as long as the types agree.
Unit reference_unit(const fs::path& path, const Harness& harness) {
    const SourceFile source = SourceFile::read(path);
    if (source.fit(harness) == Fit::None && source.refusal().empty()) {
        const Harness own = source.infer_harness();
        if (own.has_types_of(harness)) return source.solutions(own).front();
    }
    Unit unit = source.solutions(harness).front();
    if (unit.files.empty()) unit.files.push_back({path.string(), ""});
    return unit;
}

}  // namespace

Suite::Suite(Judge& judge, const Problem& stated, const std::string& code)
    : judge_(judge),
      stated_(stated),
      has_folder_(code.empty()),
      problem_(with_settings(stated, judge.settings)),
      limits_{static_cast<double>(problem_->time_limit_ms),
              static_cast<std::size_t>(problem_->memory_limit_mib),
              static_cast<std::size_t>(judge.settings.stack_mib.value_or(problem_->memory_limit_mib))},
      checker_(judge.workspace, judge.compiler, *problem_, Role::Checker,
               has_folder_ ? "cases/" + stated.slug + "/checker.cpp" : "") {
    if (judge.settings.keep && !has_folder_) {
        throw Error(
            "--keep needs a problem folder to keep cases in; make one with `judge new NAME --from FILE`");
    }
    load_reference();
    const std::string hints = has_folder_ ? "" : reference_ ? reference_->unit().text : code;
    inputs_.emplace(judge.workspace, judge.compiler, *problem_, stated_.constraints,
                    default_ranges(*problem_, hints, !has_folder_), has_folder_);
}

void Suite::load_reference() {
    const fs::path& against = judge_.settings.against;
    const fs::path path =
        !against.empty() ? against
        : has_folder_
            ? fs::path(display_path(judge_.workspace.find("solutions/" + stated_.slug + "/solution.cpp")))
            : fs::path();
    if (path.empty()) return;
    // Limits that the command line tightens are for the solution. A problem's own reference must finish every
    // input, so it gets ample room; one from --against is let off at the usual limit.
    const double time_ms = std::max(stated_.time_limit_ms, problem_->time_limit_ms);
    const auto memory_mib =
        2 * static_cast<std::size_t>(std::max(stated_.memory_limit_mib, problem_->memory_limit_mib));
    const Limits limits{against.empty() ? std::max(5 * time_ms, 5000.0) : time_ms, memory_mib, memory_mib,
                        false};
    reference_.emplace(judge_, *problem_, reference_unit(path, problem_->harness), limits, !against.empty());
}

std::vector<Generator> Suite::generators() const {
    std::vector<Generator> all = inputs_->generators();
    const std::string& wanted = judge_.settings.generator;
    if (wanted.empty()) return all;
    std::vector<std::string> names;
    for (Generator& generator : all) {
        if (generator.name == wanted) return {std::move(generator)};
        names.push_back(generator.name);
    }
    const std::string suggestion = did_you_mean(wanted, names);
    throw Error("{} has no generator named '{}'{}", problem_->slug, wanted,
                suggestion.empty() ? fmt::format("; it has {}", fmt::join(names, ", ")) : suggestion);
}

int Suite::size() const {
    return std::min(judge_.settings.size.value_or(INT32_MAX), inputs_->max_size());
}

bool Suite::accepts(std::string_view input, std::string_view expected, std::string_view actual) const {
    if (expected.empty() || (expected == actual && !checker_)) return true;
    if (!checker_) return same_packed_answer(problem_->output, problem_->compare, expected, actual);
    Batch batch;
    batch.inputs.add(input);
    batch.expected.add(expected);
    Frames outputs;
    outputs.add(actual);
    return !first_wrong(batch, 0, outputs);
}

std::optional<std::size_t> Suite::first_wrong(const Batch& batch, std::size_t first,
                                              const Frames& outputs) const {
    if (!checker_) {
        if (outputs.bytes() == batch.expected.slice(first, first + outputs.size())) return std::nullopt;
        for (std::size_t i = 0; i < outputs.size(); ++i) {
            if (!accepts(batch.inputs[first + i], batch.expected[first + i], outputs[i])) return i;
        }
        return std::nullopt;
    }
    const auto question = [&](std::size_t i, std::string_view actual) {
        return wire::Bytes(batch.inputs[first + i]).append(batch.expected[first + i]).append(actual);
    };
    Frames questions;
    std::vector<std::size_t> asked;
    for (std::size_t i = 0; i < outputs.size(); ++i) {
        if (batch.expected[first + i].empty()) continue;
        questions.add(question(i, outputs[i]));
        asked.push_back(i);
    }
    const std::vector<bool> accepted = checker_.decide(questions);
    const auto refused = static_cast<std::size_t>(std::ranges::find(accepted, false) - accepted.begin());
    if (refused == asked.size()) return std::nullopt;
    const std::size_t wrong = asked[refused];
    Frames own;
    own.add(question(wrong, batch.expected[first + wrong]));
    if (!checker_.decide(own)[0]) {
        throw JudgeError("{} refuses the expected answer itself, on {}", checker_.name(),
                         format_literal(problem_->input, unpack(problem_->input, batch.inputs[first + wrong]))
                             .substr(0, 300));
    }
    return wrong;
}

std::vector<std::string> Suite::remarks() const {
    std::vector<std::string> texts;
    for (const Assumption& assumption : inputs_->assumptions()) {
        if (std::ranges::find(texts, assumption.text) == texts.end()) texts.push_back(assumption.text);
    }
    if (texts.empty()) return {};
    return {fmt::format("assumed by default: {}; state other ranges with --where", fmt::join(texts, "; "))};
}

void Answerer::answer(Batch& batch, const std::function<bool()>& keep_going) {
    if (reference_ == nullptr) {
        while (batch.expected.size() < batch.size()) batch.expected.add("");
        return;
    }
    if (!runner_) runner_.emplace(reference_->runner());
    batch.expected = reference_->answers(*runner_, batch, spending_, keep_going);
}

}  // namespace gridjudge
