#include "check/cases/generated.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "base/text.h"

namespace gridjudge {

int GeneratedCases::size() const {
    return std::min(settings_.size.value_or(INT32_MAX), space_.max_size());
}

double GeneratedCases::elements_at(int size) const {
    const Type& input = problem_.input;
    double most = input.kind == Kind::Calls ? 4.0 * size : 1;
    for (const Type& part : input.parts) {
        if (part.is_sequence()) most = std::max(most, part.is_flat() ? size : std::pow(size, 2));
    }
    return std::min(most, 250'000.0);
}

std::vector<Generator> GeneratedCases::generators() const {
    std::vector<Generator> all = space_.generators();
    const std::string& wanted = settings_.generator;
    if (wanted.empty()) return all;
    std::vector<std::string> names;
    for (Generator& generator : all) {
        if (generator.name == wanted) return {std::move(generator)};
        names.push_back(generator.name);
    }
    const std::string suggestion = did_you_mean(wanted, names);
    throw Error("{} has no generator named '{}'{}", problem_.slug, wanted,
                suggestion.empty() ? fmt::format("; it has {}", fmt::join(names, ", ")) : suggestion);
}

std::vector<Generator> GeneratedCases::drawing_generators() const {
    std::vector<Generator> drawing = generators();
    std::erase_if(drawing,
                  [](const Generator& generator) { return generator.kind == GeneratorKind::Enumeration; });
    if (drawing.empty())
        throw Error("'{}' is an enumeration, which only `submit` and `regress` run", settings_.generator);
    return drawing;
}

std::vector<Generator> GeneratedCases::timing_generators() const {
    std::vector<Generator> timing = drawing_generators();
    if (timing.size() > 1)
        std::erase_if(timing,
                      [](const Generator& generator) { return generator.kind != GeneratorKind::WorstCase; });
    return timing;
}

void GeneratedCases::add_draw(const std::vector<Generator>& generators, Draw draw, std::uint64_t round,
                              bool worst_equally, Batch& batch) const {
    const bool has_own = std::ranges::any_of(generators, [](const Generator& generator) {
        return generator.own && generator.kind == GeneratorKind::Random;
    });
    std::vector<double> weights;
    double total = 0;
    for (const Generator& generator : generators) {
        // The default generator is slower than a problem's own and knows less, and a worst case varies
        // little.
        double weight = generator.own || !has_own ? 1 : 0.25;
        if (generator.kind == GeneratorKind::WorstCase) weight = worst_equally ? 1 : 0.02;
        if (worst_equally && generator.kind == GeneratorKind::Random && generator.large_draws == 0)
            weight = 0.05;
        total += weights.emplace_back(weight);
    }
    // Shares are rounded at a random offset, so that each generator gets its due even from a draw of one
    // input.
    const std::uint64_t seed = Random(settings_.seed, round).bits();
    Random random(seed, static_cast<std::uint64_t>(draw.size));
    double due = random.fraction();
    for (std::size_t i = 0; i < generators.size(); ++i) {
        due += static_cast<double>(draw.count) * weights[i] / total;
        const auto count = static_cast<std::size_t>(due);
        due -= static_cast<double>(count);
        if (count == 0) continue;
        const auto turn = random.below<std::uint64_t>(1 << 20);
        batch.add(space_.draw(generators[i], seed, turn, count, draw.size),
                  {generators[i].name, settings_.seed});
    }
}

Batch GeneratedCases::draw_one(const Generator& generator, std::uint64_t turn, int size) const {
    Batch batch;
    batch.add(space_.draw(generator, settings_.seed, turn, 1, size), {generator.name, settings_.seed});
    return batch;
}

void GeneratedCases::fail_for_lack_of_inputs() const {
    throw Error(
        "found no input that satisfies the constraints of {}{}; they may contradict each other, or need a "
        "generator of their own",
        problem_.slug, space_.is_narrowed() ? " and --where" : "");
}

}  // namespace gridjudge
