#include "check/diagnose/failure_files.h"

#include "base/hash.h"
#include "base/text.h"
#include "problem/case_file.h"

namespace gridjudge {
namespace {

// The failure, after the inputs that lead to it.
std::string as_cases(const PreparedProblem& prepared, const Failure& failure, const std::string& name) {
    const Problem& problem = prepared.problem();
    std::string text;
    for (const Value& earlier : failure.preceded_by) {
        const wire::Bytes answer = prepared.oracle().answer_alone(pack(problem.input, earlier));
        const Value output = answer.empty() ? Value{} : unpack(problem.output, answer);
        text += format_labelled(problem, earlier, answer.empty() ? nullptr : &output, "leads up to: " + name);
    }
    return text +
           format_labelled(problem, failure.input, failure.expected ? &*failure.expected : nullptr, name);
}

fs::path keep_as_regression(const PreparedProblem& prepared, const Failure& failure,
                            const std::string& text) {
    const Type& type = prepared.problem().input;
    Frames inputs;
    for (const Value& earlier : failure.preceded_by) inputs.add(pack(type, earlier));
    inputs.add(pack(type, failure.input));
    const fs::path& file = prepared.files()->regressions;
    prepared.written().append(file, inputs, text);
    return file;
}

fs::path save_in_cache(Cache& cache, const std::string& stem, const std::string& text) {
    return cache.save(fmt::format("{}-{:08x}.txt", stem, hash_of(text) >> 32), text);
}

}  // namespace

void FailureFiles::save_failure(const PreparedProblem& problem, Result& result) const {
    Failure& failure = *result.failure;
    const std::string text = as_cases(
        problem, failure,
        fmt::format("{} of {}", long_name(*result.verdict), fs::path(result.solution).filename().string()));
    failure.saved_to = display_path(save_in_cache(cache_, problem.problem().slug, text));
    failure.again = command_for("run", result.solution, "--input " + shell_quote(failure.saved_to));
    if (!settings_.keep) return;
    if (failure.expected) {
        failure.kept_in = display_path(keep_as_regression(problem, failure, text));
    } else {
        result.remarks.emplace_back(
            "not kept: a regression case needs an expected output, and no reference gave one");
    }
}

std::string FailureFiles::save_slow_input(const PreparedProblem& problem, const std::string& solution,
                                          const Batch& input, const fs::path& out, bool passed) const {
    Failure slow{.input = unpack(problem.problem().input, input.inputs[0])};
    if (!input.expected[0].empty()) slow.expected = unpack(problem.problem().output, input.expected[0]);
    const std::string text =
        as_cases(problem, slow, "slowest input found for " + fs::path(solution).filename().string());
    if (!out.empty()) replace_file(out, text);
    const fs::path saved = out.empty() ? save_in_cache(cache_, problem.problem().slug + "-slow", text) : out;
    return display_path(settings_.keep && slow.expected && passed ? keep_as_regression(problem, slow, text)
                                                                  : saved);
}

std::string FailureFiles::command_for(std::string_view verb, const std::string& solution,
                                      std::string_view flags) const {
    return fmt::format("judge {} {} {}{}", verb, shell_quote(solution), flags, settings_.replay_flags);
}

}  // namespace gridjudge
