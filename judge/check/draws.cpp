#include "check/draws.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/error.h"

namespace gridjudge {

double elements_at(const Suite& suite, int size) {
    const Type& input = suite.problem().input;
    double most = input.kind == Kind::Calls ? 4.0 * size : 1;
    for (const Type& part : input.parts) {
        if (part.is_sequence()) most = std::max(most, part.is_flat() ? size : std::pow(size, 2));
    }
    return std::min(most, 250'000.0);
}

std::vector<Generator> drawing_generators(const Suite& suite) {
    std::vector<Generator> generators = suite.generators();
    std::erase_if(generators,
                  [](const Generator& generator) { return generator.kind == GeneratorKind::Enumeration; });
    if (generators.empty())
        throw Error("'{}' is an enumeration, which only `submit` and `regress` run",
                    suite.judge().settings.generator);
    return generators;
}

std::string origin_of(const Suite& suite, const Generator& generator) {
    return fmt::format("{}, seed {}", generator.name, suite.judge().settings.seed);
}

void add_draw(const Suite& suite, const std::vector<Generator>& generators, Draw draw, std::uint64_t round,
              bool worst_equally, Batch& batch) {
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
    const std::uint64_t seed = Random(suite.judge().settings.seed, round).bits();
    Random random(seed, static_cast<std::uint64_t>(draw.size));
    double due = random.fraction();
    for (std::size_t i = 0; i < generators.size(); ++i) {
        due += static_cast<double>(draw.count) * weights[i] / total;
        const auto count = static_cast<std::size_t>(due);
        due -= static_cast<double>(count);
        if (count == 0) continue;
        const auto turn = random.below<std::uint64_t>(1 << 20);
        batch.add(suite.inputs().draw(generators[i], seed, turn, count, draw.size),
                  origin_of(suite, generators[i]));
    }
}

void choose_checked(Batch& batch, std::size_t count, std::size_t bytes) {
    const std::size_t stride =
        std::max((batch.size() + count - 1) / count, (batch.inputs.bytes().size() + bytes - 1) / bytes);
    // A step that shares a factor with an alphabet's size would always meet the same last cell of an
    // enumeration.
    std::size_t step = std::max<std::size_t>(stride, 1);
    while (step > 3 && std::gcd(step, std::size_t{30}) != 1) ++step;
    for (std::size_t i = 0; i < batch.size(); i += step)
        batch.checked.push_back(static_cast<std::uint32_t>(i));
}

void fail_for_lack_of_inputs(const Suite& suite) {
    throw Error(
        "found no input that satisfies the constraints of {}{}; they may contradict each other, or need a "
        "generator of their own",
        suite.problem().slug, suite.judge().settings.where.empty() ? "" : " and --where");
}

}  // namespace gridjudge
