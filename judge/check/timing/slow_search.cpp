#include "check/timing/slow_search.h"

#include <fmt/core.h>
#include <algorithm>
#include <cmath>

#include "base/clock.h"
#include "base/text.h"

namespace gridjudge {
namespace {

constexpr std::size_t pool_size = 6;
constexpr std::size_t longest_lineage = 60;

class SlowSearcher {
public:
    SlowSearcher(const Specification& specification, const GeneratedCases& generated, Timer& timer,
                 std::vector<TimedInput> known)
        : specification_(specification),
          size_(generated.size()),
          timer_(timer),
          answerer_(specification.oracle.answerer()),
          generators_(generated.drawing_generators()),
          random_(generated.settings().seed, pool_size),
          seeds_(known),
          pool_(std::move(known)) {
        rank();
    }

    SearchOutcome run(double seconds, Progress& progress) {
        std::uint64_t tried = 0;
        for (const Stopwatch clock; clock.seconds() < seconds && !timer_.failed;) {
            answerer_->renew(Answerer::usual_seconds_per_size);
            const auto input = input_to_time(specification_.problem, *answerer_,
                                             random_.one_in(4) ? redraw() : mutant(), size_);
            if (!input) continue;
            consider(*input);
            progress.status(fmt::format("searching: {} tried, slowest {:.1f} ms", counted(++tried, "input"),
                                        pool_[0].timing.median_ms));
        }
        return {pool_[0], tried};
    }

private:
    void rank() {
        std::ranges::sort(pool_, std::greater(),
                          [](const TimedInput& slow) { return slow.timing.median_ms; });
        pool_.resize(std::min(pool_.size(), pool_size));
    }

    Batch redraw() {
        const Generator generator = random_.pick(generators_);
        const int size = random_.one_in(3) ? random_.between(size_ / 2 + 1, size_) : size_;
        const std::uint64_t seed = random_.bits();
        Batch batch;
        batch.add(specification_.space.draw(generator, seed, random_.below<std::uint64_t>(1024), 1, size),
                  {generator.name + " redrawn"});
        return batch;
    }

    Batch mutant() {
        const std::size_t first_pick = random_.below(pool_.size());
        // A quick input may be one step from a very slow one, so the built-in ones never drop out.
        const TimedInput& parent = random_.one_in(2)
                                       ? seeds_[random_.below(seeds_.size())]
                                       : pool_[std::min(first_pick, random_.below(pool_.size()))];
        const auto changed =
            specification_.space.mutate(parent.batch->inputs[0], random_.pick({1, 1, 2, 3}), random_);
        if (!changed) return {};
        std::string lineage = parent.timing.generator;
        for (const std::string& step : changed->steps) {
            if (!lineage.ends_with("..."))
                lineage += lineage.size() < longest_lineage ? " + " + step : " + ...";
        }
        Batch batch;
        batch.add(changed->input, {lineage});
        return batch;
    }

    // One lucky sample must not win a place, so a promising input is timed again and its least time counts.
    void consider(TimedInput input) {
        const double to_beat = pool_.size() < pool_size ? 0 : pool_.back().timing.median_ms * 1.03;
        double least = HUGE_VAL;
        for (int sample = 0; sample == 0 || (sample < 3 && least < 50 && !timer_.failed); ++sample) {
            const std::optional<double> ms = timer_.sample(input.batch);
            least = timer_.timed_out() ? timer_.limit_ms() : std::min(least, ms.value_or(0));
            if (least <= to_beat) return;
        }
        summarise({least}, input.timing);
        input.timing.timed_out = timer_.failed.has_value();
        pool_.push_back(std::move(input));
        rank();
    }

    const Specification& specification_;
    int size_;
    Timer& timer_;
    std::unique_ptr<Answerer> answerer_;
    std::vector<Generator> generators_;
    Random random_;
    std::vector<TimedInput> seeds_;
    std::vector<TimedInput> pool_;
};

}  // namespace

SearchOutcome search_slow_input(const Specification& specification, const GeneratedCases& generated,
                                Timer& timer, std::vector<TimedInput> known, double seconds,
                                Progress& progress) {
    return SlowSearcher(specification, generated, timer, std::move(known)).run(seconds, progress);
}

}  // namespace gridjudge
