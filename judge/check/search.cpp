#include "check/search.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/clock.h"
#include "base/text.h"
#include "check/draws.h"
#include "inputs/mutate.h"

namespace gridjudge {
namespace {

constexpr std::size_t pool_size = 6;
constexpr std::size_t longest_lineage = 60;

class SlowSearcher {
public:
    SlowSearcher(const Suite& suite, Timer& timer, std::vector<SlowInput> known)
        : suite_(suite),
          timer_(timer),
          answerer_(suite),
          generators_(drawing_generators(suite)),
          random_(suite.judge().settings.seed, pool_size),
          seeds_(known),
          pool_(std::move(known)) {
        rank();
    }

    SearchOutcome run(double seconds) {
        std::uint64_t tried = 0;
        for (const Stopwatch clock; clock.seconds() < seconds && !timer_.hit;) {
            Batch batch = random_.one_in(4) ? redraw() : mutant();
            if (batch.size() == 0) continue;
            answerer_.renew();
            answerer_.answer(batch);
            consider(std::make_shared<Batch>(std::move(batch)));
            suite_.judge().progress.status(fmt::format("searching: {} tried, slowest {:.1f} ms",
                                                       counted(++tried, "input"), pool_[0].timing.median_ms));
        }
        return {pool_[0], tried};
    }

private:
    void rank() {
        std::ranges::sort(pool_, std::greater(), [](const SlowInput& slow) { return slow.timing.median_ms; });
        pool_.resize(std::min(pool_.size(), pool_size));
    }

    Batch redraw() {
        const Generator generator = random_.pick(generators_);
        const int size =
            random_.one_in(3) ? random_.between(suite_.size() / 2 + 1, suite_.size()) : suite_.size();
        const std::uint64_t seed = random_.bits();
        Batch batch;
        batch.add(suite_.inputs().draw(generator, seed, random_.below<std::uint64_t>(1024), 1, size),
                  generator.name + " redrawn");
        return batch;
    }

    Batch mutant() {
        const std::size_t first_pick = random_.below(pool_.size());
        // A quick input may be one step from a very slow one, so the built-in ones never drop out.
        const SlowInput& parent = random_.one_in(2)
                                      ? seeds_[random_.below(seeds_.size())]
                                      : pool_[std::min(first_pick, random_.below(pool_.size()))];
        const Type& type = suite_.problem().input;
        Value value = unpack(type, parent.input->inputs[0]);
        std::string lineage = parent.timing.generator;
        for (int steps = random_.pick({1, 1, 2, 3}); steps > 0; --steps) {
            const std::string step = mutate(suite_.inputs().skeleton(), type, random_, value);
            if (step.empty()) return {};
            if (!lineage.ends_with("..."))
                lineage += lineage.size() < longest_lineage ? " + " + step : " + ...";
        }
        if (suite_.inputs().constraints().check(value)) return {};
        Batch batch;
        batch.add(pack(type, value), lineage);
        return suite_.inputs().validator().decide(batch.inputs)[0] ? batch : Batch{};
    }

    // One lucky sample must not win a place, so a promising input is timed again and its least time counts.
    void consider(const std::shared_ptr<const Batch>& input) {
        const double to_beat = pool_.size() < pool_size ? 0 : pool_.back().timing.median_ms * 1.03;
        double least = HUGE_VAL;
        for (int sample = 0; sample == 0 || (sample < 3 && least < 50 && !timer_.hit); ++sample) {
            const std::optional<double> ms = timer_.sample(input);
            const bool timed_out = !ms && timer_.hit->verdict() == Verdict::TLE;
            least = timed_out ? suite_.limits().time_ms : std::min(least, ms.value_or(0));
            if (least <= to_beat) return;
        }
        Timing timing = timing_of(suite_, *input, input->origin(0), suite_.size());
        summarise({least}, timing);
        timing.timed_out = timer_.hit.has_value();
        pool_.push_back({input, std::move(timing)});
        rank();
    }

    const Suite& suite_;
    Timer& timer_;
    Answerer answerer_;
    std::vector<Generator> generators_;
    Random random_;
    std::vector<SlowInput> seeds_;
    std::vector<SlowInput> pool_;
};

}  // namespace

SearchOutcome search_slow_input(const Suite& suite, Timer& timer, std::vector<SlowInput> known,
                                double seconds) {
    return SlowSearcher(suite, timer, std::move(known)).run(seconds);
}

}  // namespace gridjudge
