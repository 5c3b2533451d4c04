#include "check/corpus.h"

#include <algorithm>

#include "base/error.h"
#include "base/hash.h"
#include "check/draws.h"
#include "check/written.h"

namespace gridjudge {
namespace {

// Writes a stage into a cache folder: a file per batch, and an index.
class StageWriter {
public:
    StageWriter(const Suite& suite, fs::path folder)
        : suite_(suite), folder_(std::move(folder)), answerer_(suite) {}

    void write_exhaustive() {
        std::vector<Generator> generators = suite_.generators();
        std::ranges::stable_partition(generators, [](const Generator& generator) { return !generator.own; });
        for (const Generator& generator : generators) {
            // A problem's own enumeration has its own sizes, so it cannot honour --size.
            const bool too_large =
                generator.own && suite_.size() < suite_.inputs().max_size() && generators.size() > 1;
            if (generator.kind != GeneratorKind::Enumeration || too_large) continue;
            for (const Enumeration& enumeration : suite_.inputs().enumerate(generator, suite_.size()))
                write_enumeration(enumeration, generator.own ? generator.name : "enumeration");
        }
    }

    void write_random() {
        const std::vector<Generator> generators = drawing();
        if (generators.empty()) return;
        std::vector<Draw> draws{{2, 300},  {3, 700},  {4, 1500},  {5, 2000}, {6, 2000},
                                {7, 1500}, {8, 2000}, {10, 1000}, {12, 700}, {16, 400},
                                {24, 200}, {32, 100}, {48, 60},   {70, 40},  {130, 16}};
        for (std::int64_t size = 260; size < suite_.size(); size *= suite_.size() > 10'000 ? 4 : 2) {
            draws.push_back({static_cast<int>(size),
                             static_cast<std::size_t>(std::clamp(
                                 200'000 / elements_at(suite_, static_cast<int>(size)), 3.0, 16.0))});
        }
        std::uint64_t round = 0;
        for (Draw draw : draws) {
            draw.size = std::min(draw.size, suite_.size());
            Batch batch;
            add_draw(suite_, generators, draw, ++round, false, batch);
            choose_checked(batch, 120, 16 << 10);
            write(batch);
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
        std::size_t heavy_checked = 0;
        for (std::size_t i = 0; i < ordered.size(); ++i) {
            const Generator& generator = ordered[i];
            const int turns = std::max(generator.large_draws, generators.size() == 1 ? 8 : 0);
            for (int turn = 0; turn < turns; ++turn) {
                Batch batch;
                batch.add(suite_.inputs().draw(generator, suite_.judge().settings.seed,
                                               static_cast<std::uint64_t>(turn), 1, suite_.size()),
                          origin_of(suite_, generator));
                // The checked build runs every input that is cheap for it, and a spread of the others.
                const bool light = batch.inputs.bytes().size() < light_bytes;
                const bool due =
                    turn == 0 && (i < worst_count ? i * heavy_worst_checked >= heavy_checked * worst_count
                                                  : heavy_checked <= heavy_worst_checked);
                if (batch.size() == 1 && (light || due)) batch.checked = {0};
                if (due && !light) ++heavy_checked;
                write(batch);
            }
        }
        // Small inputs after large ones show what a solution fails to reset.
        Batch after;
        if (batches_ > 0) add_draw(suite_, generators, {std::min(suite_.size(), 6), 50}, 0, false, after);
        write(after);
    }

    void finish() {
        wire::Bytes index;
        wire::put_count(index, batches_);
        replace_file(folder_ / "index", index + covers_);
    }

private:
    static constexpr std::size_t light_bytes = 24 << 10;
    static constexpr std::size_t heavy_worst_checked = 3;

    std::vector<Generator> drawing() const {
        const std::vector<Generator> all = suite_.generators();
        return all.size() == 1 && all[0].kind == GeneratorKind::Enumeration ? std::vector<Generator>{}
                                                                            : drawing_generators(suite_);
    }

    void write_enumeration(const Enumeration& enumeration, const std::string& origin) {
        // The smallest inputs form a batch of their own, which the checked build runs whole.
        constexpr std::size_t smallest = 300;
        constexpr std::size_t others = 32'768;
        const Frames& inputs = enumeration.inputs;
        bool all_compared = true;
        for (std::size_t first = 0, last = 0; first < inputs.size(); first = last) {
            last = std::min(inputs.size(), first == 0 ? smallest : first + others);
            Batch batch;
            batch.add(inputs.between(first, last), origin);
            choose_checked(batch, first == 0 ? smallest : 100, 64 << 10);
            write(batch);
            for (std::size_t i = 0; i < batch.size(); ++i)
                all_compared &= suite_.reference() == nullptr || !batch.expected[i].empty();
        }
        if (!all_compared || inputs.empty()) return;
        wire::put_number(covers_, cases_);
        wire::put_frame(covers_, enumeration.covers);
    }

    void write(Batch& batch) {
        if (batch.size() == 0) return;
        answerer_.answer(batch);
        cases_ += batch.size();
        replace_file(folder_ / std::to_string(batches_++), batch.serialize());
    }

    const Suite& suite_;
    fs::path folder_;
    Answerer answerer_;
    std::size_t batches_ = 0;
    std::uint64_t cases_ = 0;
    wire::Bytes covers_;
};

// The built-in generators and the plan above are part of this very executable.
std::string judge_identity() {
    const fs::path self = "/proc/self/exe";
    return fmt::format("{} {}", fs::file_size(self), fs::last_write_time(self).time_since_epoch().count());
}

}  // namespace

std::string_view name_of(StageName stage) {
    constexpr std::array names{"written", "exhaustive", "random", "large"};
    return names.at(static_cast<std::size_t>(stage));
}

std::shared_ptr<const Batch> Stage::batch(std::size_t index) const {
    if (!entry_) return written_[index];
    return std::make_shared<Batch>(
        Batch::deserialize(read_file(entry_->folder / std::to_string(index), wire::input_capacity)));
}

const Stage& Corpus::stage(StageName name) const {
    return stages_.at(static_cast<std::size_t>(name)).get([&] {
        return name == StageName::Written ? read_written() : load(name);
    });
}

void Corpus::require_sound_reference() const {
    sound_.get([&] {
        for (const auto& batch : stage(StageName::Written).written_) require_reference_agrees(suite_, *batch);
        return true;
    });
}

Stage Corpus::read_written() const {
    const Judge& judge = suite_.judge();
    Stage written;
    if (!suite_.has_folder() || judge.settings.skip_written || !judge.settings.generator.empty())
        return written;
    for (const fs::path& file : judge.workspace.case_files(suite_.problem().slug)) {
        written.written_.push_back(std::make_shared<Batch>(read_case_batch(suite_, file, true)));
    }
    return written;
}

Stage Corpus::load(StageName name) const {
    Judge& judge = suite_.judge();
    Digest key;
    key.add(judge_identity()).add(name_of(name)).add(suite_.inputs().key()).add(judge.settings.seed);
    key.add(judge.settings.generator).add(static_cast<std::uint64_t>(suite_.size()));
    key.add(suite_.reference() != nullptr ? suite_.reference()->key() : "");
    Stage loaded;
    loaded.entry_ = judge.cache.get(key.hex(), [&](const fs::path& folder) {
        judge.progress.status(fmt::format("{}: generating {} inputs", suite_.problem().slug, name_of(name)));
        StageWriter writer(suite_, folder);
        if (name == StageName::Exhaustive) writer.write_exhaustive();
        if (name == StageName::Random) writer.write_random();
        if (name == StageName::Large) writer.write_large();
        writer.finish();
        return true;
    });
    const std::string index = read_file(loaded.entry_->folder / "index");
    wire::Reader in(index);
    loaded.stored_batches_ = in.number<wire::Count>();
    while (in.left() > 0) {
        const auto cases = in.number<std::uint64_t>();
        loaded.covers.emplace_back(cases, in.frame());
    }
    return loaded;
}

}  // namespace gridjudge
