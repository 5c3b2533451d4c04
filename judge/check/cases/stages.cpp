#include "check/cases/stages.h"

#include <algorithm>

#include "check/cases/large.h"

namespace gridjudge {
namespace {

class StageWriter {
public:
    using Take = std::function<void(const Batch&, const Sample&)>;

    StageWriter(const Specification& specification, const GeneratedCases& generated, const Take& take,
                const KeepGoing& keep_going)
        : specification_(specification),
          space_(specification.space),
          oracle_(specification.oracle),
          generated_(generated),
          take_(take),
          keep_going_(keep_going),
          answerer_(oracle_.answerer()) {}

    std::vector<Coverage> covers;

    void write_exhaustive() {
        std::vector<Generator> generators = generated_.generators();
        std::ranges::stable_partition(generators, [](const Generator& generator) { return !generator.own; });
        for (const Generator& generator : generators) {
            // A problem's own enumeration has its own sizes, so it cannot honour --size.
            const bool too_large =
                generator.own && generated_.size() < space_.max_size() && generators.size() > 1;
            if (generator.kind != GeneratorKind::Enumeration || too_large || is_over()) continue;
            for (const Enumeration& enumeration : space_.enumerate(generator, generated_.size()))
                write_enumeration(enumeration, generator.own ? generator.name : "enumeration");
        }
    }

    void write_random() {
        const std::vector<Generator> generators = drawing();
        if (generators.empty()) return;
        std::vector<Draw> draws{{2, 300},  {3, 700},  {4, 1500},  {5, 2000}, {6, 2000},
                                {7, 1500}, {8, 2000}, {10, 1000}, {12, 700}, {16, 400},
                                {24, 200}, {32, 100}, {48, 60},   {70, 40},  {130, 16}};
        for (std::int64_t size = 260; size < generated_.size(); size *= generated_.size() > 10'000 ? 4 : 2) {
            draws.push_back({static_cast<int>(size),
                             static_cast<std::size_t>(std::clamp(
                                 200'000 / generated_.elements_at(static_cast<int>(size)), 3.0, 16.0))});
        }
        std::uint64_t round = 0;
        for (Draw draw : draws) {
            if (is_over()) return;
            draw.size = std::min(draw.size, generated_.size());
            Batch batch;
            generated_.add_draw(generators, draw, ++round, false, batch);
            if (complete(batch)) write(batch, spread_over(batch, 120, 16 << 10));
        }
    }

    void write_large() {
        const std::vector<Generator> generators = drawing();
        const auto is_worst = [](const Generator& generator) {
            return generator.kind == GeneratorKind::WorstCase;
        };
        const auto worst_count = static_cast<std::size_t>(std::ranges::count_if(generators, is_worst));
        // Worst cases come first, since a slow solution should not be given dozens of inputs before them.
        std::vector<Generator> ordered = generators;
        std::ranges::stable_partition(ordered, is_worst);
        std::size_t heavy_sampled = 0;
        for (std::size_t i = 0; i < ordered.size(); ++i) {
            const Generator& generator = ordered[i];
            const int turns = std::max(generator.large_draws, generators.size() == 1 ? 8 : 0);
            for (int turn = 0; turn < turns && !is_over(); ++turn) {
                Batch batch =
                    generated_.draw_one(generator, static_cast<std::uint64_t>(turn), generated_.size());
                if (!complete(batch)) continue;
                // Inspections run every input that is cheap for them, and a spread of the others.
                const bool light = batch.inputs.bytes().size() < light_bytes;
                const bool due =
                    turn == 0 && (i < worst_count ? i * heavy_worst_sampled >= heavy_sampled * worst_count
                                                  : heavy_sampled <= heavy_worst_sampled);
                if (due && !light) ++heavy_sampled;
                write(batch, std::vector<std::uint32_t>(light || due ? batch.size() : 0));
            }
        }
        if (ruled_out_ > 0 && !is_over()) replace_ruled_out();
        // Small inputs after large ones show what a solution fails to reset.
        Batch after;
        if (cases_ > 0)
            generated_.add_draw(generators, {std::min(generated_.size(), 6), 50}, 0, false, after);
        if (complete(after)) write(after, {});
    }

private:
    static constexpr std::size_t light_bytes = 24 << 10;
    static constexpr std::size_t heavy_worst_sampled = 3;
    static constexpr std::size_t most_replaced = 6;

    std::vector<Generator> drawing() const {
        const std::vector<Generator> all = generated_.generators();
        return all.size() == 1 && all[0].kind == GeneratorKind::Enumeration ? std::vector<Generator>{}
                                                                            : generated_.drawing_generators();
    }

    void write_enumeration(const Enumeration& enumeration, const std::string& origin) {
        // The smallest inputs form a batch of their own, which inspections run whole.
        constexpr std::size_t smallest = 300;
        constexpr std::size_t others = 32'768;
        const Frames& inputs = enumeration.inputs;
        bool all_compared = true;
        for (std::size_t first = 0, last = 0; first < inputs.size() && !is_over(); first = last) {
            last = std::min(inputs.size(), first == 0 ? smallest : first + others);
            Batch batch;
            batch.add(inputs.between(first, last), {origin});
            if (complete(batch)) write(batch, spread_over(batch, first == 0 ? smallest : 100, 64 << 10));
            all_compared &= batch.size() == last - first;
            for (std::size_t i = 0; i < batch.size(); ++i)
                all_compared &= !oracle_.has_answers() || !batch.expected[i].empty();
        }
        if (all_compared && !inputs.empty()) covers.push_back({cases_, enumeration.covers});
    }

    void replace_ruled_out() {
        const std::size_t wanted = std::min(ruled_out_, most_replaced);
        std::size_t sampled = 0;
        for (const Batch& batch : draw_large_until_allowed(specification_, generated_, *answerer_, wanted))
            write(batch, std::vector<std::uint32_t>(++sampled <= heavy_worst_sampled ? 1 : 0));
    }

    bool is_over() const { return keep_going_ && !keep_going_(); }

    // Returns whether any input is left.
    bool complete(Batch& batch) {
        const std::size_t drawn = batch.size();
        answerer_->complete(batch, keep_going_);
        ruled_out_ += drawn - batch.size();
        return batch.size() > 0;
    }

    void write(const Batch& batch, std::vector<std::uint32_t> sampled) {
        cases_ += batch.size();
        take_(batch, Sample::at(batch, std::move(sampled)));
    }

    const Specification& specification_;
    const InputSpace& space_;
    const Oracle& oracle_;
    const GeneratedCases& generated_;
    const Take& take_;
    const KeepGoing& keep_going_;
    std::unique_ptr<Answerer> answerer_;
    std::uint64_t cases_ = 0;
    std::size_t ruled_out_ = 0;
};

}  // namespace

std::string_view name_of(StageName stage) {
    constexpr std::array names{"written", "exhaustive", "random", "large", "guided"};
    return names.at(static_cast<std::size_t>(stage));
}

std::vector<Coverage> generate_stage(StageName stage, const Specification& specification,
                                     const GeneratedCases& generated,
                                     const std::function<void(const Batch&, const Sample&)>& take,
                                     const KeepGoing& keep_going) {
    StageWriter writer(specification, generated, take, keep_going);
    if (stage == StageName::Exhaustive) writer.write_exhaustive();
    if (stage == StageName::Random) writer.write_random();
    if (stage == StageName::Large) writer.write_large();
    return std::move(writer.covers);
}

}  // namespace gridjudge
