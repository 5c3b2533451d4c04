#include "check/examples.h"

#include <numeric>

#include "base/error.h"
#include "check/draws.h"
#include "check/investigate.h"
#include "check/written.h"

namespace gridjudge {
namespace {

constexpr int most_timeouts_shown = 3;

Batch default_examples(const Suite& suite) {
    for (const fs::path& file : suite.has_folder() ? suite.judge().workspace.case_files(suite.problem().slug)
                                                   : std::vector<fs::path>{}) {
        Batch batch = read_case_batch(suite, file, true);
        if (batch.size() == 0) continue;
        require_reference_agrees(suite, batch);
        return batch;
    }
    Batch batch;
    batch.add(suite.inputs().draw({"default"}, suite.judge().settings.seed, 0, 3, std::min(5, suite.size())),
              "generated");
    if (batch.size() == 0) fail_for_lack_of_inputs(suite);
    batch.checked.resize(batch.size());
    std::iota(batch.checked.begin(), batch.checked.end(), 0);
    while (batch.expected.size() < batch.size()) batch.expected.add("");
    return batch;
}

void supply_missing_outputs(const Suite& suite, Batch& batch) {
    std::vector<std::uint32_t> missing;
    for (std::uint32_t i = 0; i < batch.size(); ++i) {
        if (batch.expected[i].empty()) missing.push_back(i);
    }
    if (missing.empty()) return;
    Batch asked = batch.select(missing);
    Answerer(suite).answer(asked);
    Frames expected;
    for (std::size_t i = 0, next = 0; i < batch.size(); ++i) {
        expected.add(batch.expected[i].empty() ? asked.expected[next++] : batch.expected[i]);
    }
    batch.expected = std::move(expected);
}

}  // namespace

std::shared_ptr<const Batch> load_examples(const Suite& suite, const fs::path& file) {
    Batch batch = file.empty() ? default_examples(suite) : read_case_batch(suite, file, false);
    if (batch.size() == 0)
        throw Error("{}:1:1: there is no case here", file == "-" ? "stdin" : file.string());
    supply_missing_outputs(suite, batch);
    return std::make_shared<Batch>(std::move(batch));
}

Result run_examples(const Suite& suite, const Entrant& entrant,
                    const std::function<std::shared_ptr<const Batch>()>& load_cases) {
    const Problem& problem = suite.problem();
    const Contestant contestant(suite, entrant, true);
    const std::shared_ptr<const Batch> cases = load_cases();
    Result result = contestant.begin_result();
    if (result.verdict == Verdict::CE) return result;

    Trial trial(contestant, Build::Fast);
    std::optional<Hit> first_hit;
    int timeouts = 0;
    for (std::uint32_t i = 0; i < cases->size() && timeouts < most_timeouts_shown; ++i) {
        std::optional<Hit> hit = trial.run(std::make_shared<Batch>(cases->select({i})), i);
        CaseResult& shown = result.outputs.emplace_back(
            CaseResult{cases->origin(i), unpack(problem.input, cases->inputs[i])});
        if (!cases->expected[i].empty()) shown.expected = unpack(problem.output, cases->expected[i]);
        shown.prints = trial.runner().prints();
        shown.verdict = hit ? hit->verdict() : Verdict::AC;
        if (hit && hit->fault) {
            shown.message = hit->fault->message;
            timeouts += hit->fault->verdict == Verdict::TLE ? 1 : 0;
        } else {
            shown.actual = unpack(problem.output, trial.last_outcome().outputs[0]);
            shown.ms = static_cast<double>(trial.last_outcome().call_ns[0]) * 1e-6;
        }
        if (!first_hit) first_hit = std::move(hit);
    }
    result.cases = trial.cases();
    result.compared = trial.compared();
    result.stages.push_back({"written", result.cases, result.cases == cases->size()});
    if (first_hit) result.verdict = first_hit->verdict();
    record_usage(contestant, trial, result);

    if (!first_hit && contestant.build(Build::Checked)) {
        Trial checked(contestant, Build::Checked);
        first_hit = checked.run(cases, 0, [&] { return checked.abandoned() < most_timeouts_shown; });
    }
    if (!first_hit) return result;
    investigate(contestant, *first_hit, first_hit->build == Build::Checked, result);
    CaseResult& failed = result.outputs.at(first_hit->case_number - 1);
    failed.verdict = result.verdict;
    if (result.verdict == Verdict::RE) failed.message = result.message;
    return result;
}

}  // namespace gridjudge
