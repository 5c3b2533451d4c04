#include "check/cases/large.h"

#include <algorithm>

#include "base/clock.h"

namespace gridjudge {
namespace {

constexpr std::uint64_t most_large_rounds = 60;
constexpr double most_large_seconds = 3;
constexpr std::uint64_t first_large_round = 1000;  // past those of the random stage

}  // namespace

std::vector<Batch> draw_large_until_allowed(const Specification& specification,
                                            const GeneratedCases& generated, Answerer& answerer,
                                            std::size_t count) {
    const std::vector<Generator> generators = generated.drawing_generators();
    const int most = generated.size();
    const int least = most - most / 2;
    std::vector<Batch> found;
    const Stopwatch clock;
    const auto keep_going = [&] { return found.size() < count && clock.seconds() < most_large_seconds; };
    for (std::uint64_t round = 0; round < most_large_rounds && keep_going(); ++round) {
        const int size = round % 2 == 0 ? most : least;
        const double draws = std::clamp(400'000 / generated.elements_at(size), 2.0, 200.0);
        Batch batch;
        generated.add_draw(generators, {size, static_cast<std::size_t>(draws)}, first_large_round + round,
                           round % 4 < 2, batch);
        answerer.renew(Answerer::usual_seconds_per_size);
        answerer.complete(batch, keep_going);
        for (std::uint32_t i = 0; i < batch.size() && found.size() < count; ++i) {
            if (specification.space.size_of(batch.inputs[i]) >= least) found.push_back(batch.select({i}));
        }
    }
    return found;
}

}  // namespace gridjudge
