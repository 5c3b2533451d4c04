#include "check/timer.h"

#include <algorithm>
#include <numeric>

#include "check/draws.h"

namespace gridjudge {
namespace {

// A call that takes longer has long since warmed up by itself.
constexpr double warm_by_itself_ms = 100;
// A shorter call is repeated to fill this much, so that the clock's own cost and jitter average out.
constexpr double least_sample_ms = 0.3;

}  // namespace

std::vector<Generator> timing_generators(const Suite& suite) {
    std::vector<Generator> generators = drawing_generators(suite);
    if (generators.size() > 1)
        std::erase_if(generators,
                      [](const Generator& generator) { return generator.kind != GeneratorKind::WorstCase; });
    return generators;
}

std::shared_ptr<const Batch> timing_input(const Suite& suite, Answerer& answerer, const Generator& generator,
                                          int size) {
    const auto batch = std::make_shared<Batch>();
    batch->add(suite.inputs().draw(generator, suite.judge().settings.seed, 0, 1, size),
               origin_of(suite, generator));
    if (batch->size() == 0) return nullptr;
    answerer.answer(*batch);
    return batch;
}

Timing timing_of(const Suite& suite, const Batch& input, const std::string& generator, int size) {
    const Type& type = suite.problem().input;
    const Value value = unpack(type, input.inputs[0]);
    Timing timing{generator, size, describe_size(type, value), element_count(type, value)};
    // Where the input is only numbers, they are its size.
    if (timing.shape.empty()) timing.elements = static_cast<std::uint64_t>(size);
    return timing;
}

void summarise(std::vector<double> samples_ms, Timing& timing) {
    std::ranges::sort(samples_ms);
    const std::size_t last = samples_ms.size() - 1;
    timing.median_ms = (samples_ms[last / 2] + samples_ms[(last + 1) / 2]) / 2;
    timing.low_ms = samples_ms[last / 4];
    timing.high_ms = samples_ms[last - last / 4];
}

std::optional<double> Timer::run(const std::shared_ptr<const Batch>& batch) {
    const std::uint64_t cases_before = trial_->cases();
    const std::uint64_t compared_before = trial_->compared();
    trial_->forget_history();
    hit = trial_->run(batch, cases);
    cases += trial_->cases() - cases_before;
    compared += trial_->compared() - compared_before;
    if (hit) return std::nullopt;
    std::vector<std::uint64_t> ns = trial_->last_outcome().call_ns;
    std::ranges::sort(ns);
    ns.resize((ns.size() * 3 + 3) / 4);  // without the calls that an interrupt fell into
    return std::accumulate(ns.begin(), ns.end(), 0.0) * 1e-6 / static_cast<double>(ns.size());
}

std::optional<double> Timer::sample(const std::shared_ptr<const Batch>& input) {
    if (!trial_) trial_.emplace(contestant_, Build::Fast);
    const std::optional<double> warm_up = run(input);
    if (!warm_up || *warm_up > warm_by_itself_ms) return warm_up;
    const double repeats = std::min(least_sample_ms / std::max(*warm_up, 1e-3),
                                    2e5 / static_cast<double>(input->inputs[0].size()));
    if (repeats < 2) return run(input);
    return run(std::make_shared<Batch>(
        input->select(std::vector<std::uint32_t>(static_cast<std::size_t>(repeats), 0))));
}

}  // namespace gridjudge
