#include "check/bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "base/clock.h"
#include "base/hash.h"
#include "check/draws.h"
#include "check/growth.h"
#include "check/investigate.h"
#include "check/search.h"
#include "check/written.h"

namespace gridjudge {
namespace {

constexpr int least_rounds = 3;
constexpr int most_rounds = 41;
// A shared machine's speed drifts over seconds, and not alike for all code, so a ratio needs several of them.
constexpr double base_seconds = 6;
constexpr double seconds_per_solution = 2;
constexpr int most_timeouts = 2;

// One solution's part in a benchmark.
struct Lane {
    Lane(const Suite& suite, const Entrant& entrant) : contestant(suite, entrant, false), timer(contestant) {}

    // Whether a failure has ended its timing. The first timeouts do not: the other inputs still tell
    // something.
    bool stopped() const {
        return result.verdict == Verdict::CE || timeouts >= most_timeouts ||
               (hit && hit->verdict() != Verdict::TLE);
    }

    void note_failure() {
        if (!timer.hit) return;
        const bool timeout = timer.hit->verdict() == Verdict::TLE;
        timeouts += timeout ? 1 : 0;
        if (!hit || !timeout) hit = std::move(timer.hit);
        timer.hit.reset();
    }

    Contestant contestant;
    Timer timer;
    Result result;
    std::map<std::size_t, Timing> timings;  // by input
    std::map<std::size_t, std::vector<double>> samples;
    std::optional<Hit> hit;
    int timeouts = 0;
};

void take_sample(const Suite& suite, Lane& lane, std::size_t which, const SlowInput& input,
                 bool first_round) {
    if (lane.stopped() || (!first_round && !lane.samples.contains(which))) return;
    if (first_round) lane.timer.restart();
    const std::optional<double> ms = lane.timer.sample(input.input);
    lane.note_failure();
    if (!ms && lane.hit->verdict() != Verdict::TLE) return;
    Timing& timing = lane.timings.try_emplace(which, input.timing).first->second;
    if (first_round) {
        timing.peak_kib = lane.timer.runner().peak_kib();
        timing.stack_kib = lane.timer.runner().stack_kib();
    }
    timing.timed_out = !ms;
    if (ms) {
        lane.samples[which].push_back(*ms);
    } else {
        lane.samples.erase(which);
    }
    summarise(ms ? lane.samples[which] : std::vector{suite.limits().time_ms}, timing);
}

void time_lanes(const Suite& suite, std::deque<Lane>& lanes, const std::vector<SlowInput>& inputs) {
    const Stopwatch clock;
    const double seconds = lanes.size() == 1
                               ? seconds_per_solution
                               : base_seconds + seconds_per_solution * static_cast<double>(lanes.size());
    for (int round = 0;
         round < most_rounds && clock.seconds() < (round < least_rounds ? 8 * seconds : seconds); ++round) {
        for (std::size_t which = 0; which < inputs.size(); ++which) {
            suite.judge().progress.status(
                fmt::format("timing {}, round {}", inputs[which].timing.generator, round + 1));
            for (std::size_t turn = 0; turn < lanes.size(); ++turn) {
                take_sample(suite, lanes[(turn + static_cast<std::size_t>(round)) % lanes.size()], which,
                            inputs[which], round == 0);
            }
        }
        // A process may be lucky or unlucky in the memory that it gets.
        for (Lane& lane : lanes) lane.timer.restart();
    }
}

void search_lane(const Suite& suite, Lane& lane, const std::vector<SlowInput>& inputs,
                 const BenchOptions& options) {
    std::vector<SlowInput> known;
    known.reserve(lane.timings.size());
    for (const auto& [which, timing] : lane.timings) known.push_back({inputs[which].input, timing});
    const Timing built_in = std::ranges::max_element(known, {}, [](const SlowInput& slow) {
                                return slow.timing.median_ms;
                            })->timing;
    const SearchOutcome found =
        search_slow_input(suite, lane.timer, std::move(known), *options.search_seconds);
    lane.note_failure();

    const Problem& problem = suite.problem();
    const Batch& batch = *found.slowest.input;
    Failure slowest{.input = unpack(problem.input, batch.inputs[0])};
    if (!batch.expected[0].empty()) slowest.expected = unpack(problem.output, batch.expected[0]);
    const std::string name =
        fmt::format("slowest input found for {}", fs::path(lane.result.solution).filename().string());
    const std::string text = failure_as_cases(suite, slowest, name);
    fs::path saved = options.out;
    if (saved.empty()) {
        saved = suite.judge().cache.save(fmt::format("{}-slow-{:08x}.txt", problem.slug, hash_of(text) >> 32),
                                         text);
    } else {
        replace_file(saved, text);
    }
    if (suite.judge().settings.keep && slowest.expected && !lane.hit)
        saved = keep_failure(suite, slowest, name);
    lane.result.search = {built_in, found.slowest.timing, found.tried, display_path(saved)};
}

void finish_lane(const Suite& suite, Lane& lane, const std::vector<SlowInput>& inputs,
                 const BenchOptions& options) {
    Result& result = lane.result;
    if (result.verdict == Verdict::CE) return;
    if (options.growth && (!lane.hit || lane.hit->verdict() == Verdict::TLE)) {
        result.growth = measure_growth(suite, lane.timer);
        if (!result.growth && !lane.timer.hit)
            result.remarks.emplace_back("growth cannot be measured: fewer than two sizes could be timed");
        lane.note_failure();
    }
    if (options.search_seconds && !lane.hit) search_lane(suite, lane, inputs, options);
    lane.timer.restart();

    for (const auto& [which, timing] : lane.timings) {
        result.timings.push_back(timing);
        result.peak_kib = std::max(result.peak_kib.value_or(0), timing.peak_kib);
        if (timing.timed_out || timing.median_ms <= result.max_ms) continue;
        result.max_ms = timing.median_ms;
        result.slowest = timing.generator + (timing.shape.empty() ? "" : ", " + timing.shape);
    }
    for (std::string& remark : suite.remarks()) result.remarks.push_back(std::move(remark));
    result.seed = suite.judge().settings.seed;
    result.cases = lane.timer.cases;
    result.compared = lane.timer.compared;
    if (lane.hit) investigate(lane.contestant, *lane.hit, false, result);
    // The advice to run bench --growth is stale by now.
    if (result.growth && result.verdict == Verdict::TLE)
        result.message.resize(std::min(result.message.size(), result.message.find('\n')));
}

}  // namespace

std::vector<Result> bench(const Suite& suite, const std::vector<Entrant>& entrants,
                          const BenchOptions& options) {
    std::deque<Lane> lanes;
    for (const Entrant& entrant : entrants) {
        lanes.emplace_back(suite, entrant);
        if (const std::size_t jobs = suite.judge().settings.jobs; lanes.size() >= jobs)
            lanes[lanes.size() - jobs].contestant.build(Build::Fast);
    }
    std::vector<SlowInput> inputs;
    Answerer answerer(suite);
    for (const Generator& generator : timing_generators(suite)) {
        const std::shared_ptr<const Batch> input = timing_input(suite, answerer, generator, suite.size());
        if (input) inputs.push_back({input, timing_of(suite, *input, generator.name, suite.size())});
    }
    if (inputs.empty()) fail_for_lack_of_inputs(suite);
    for (Lane& lane : lanes) lane.result = lane.contestant.begin_result();

    time_lanes(suite, lanes, inputs);
    std::vector<Result> results;
    for (Lane& lane : lanes) {
        finish_lane(suite, lane, inputs, options);
        results.push_back(std::move(lane.result));
    }
    return results;
}

}  // namespace gridjudge
