#include "check/search/guided_stage.h"

#include <numeric>

#include "check/search/source_inputs.h"
#include "check/search/unreached_lines.h"

namespace gridjudge {
namespace {

constexpr std::uint64_t reference_stream = UINT64_MAX;
constexpr std::size_t most_inspected = 300;

// A search's many small batches as few: the inputs that it kept, the rest, and each large input.
class Finds {
public:
    void add(const Batch& batch, const std::vector<std::uint32_t>& notable) {
        if (batch.size() == 1 && notable.empty()) return alone_.push_back(batch);
        auto next = notable.begin();
        for (std::uint32_t i = 0; i < batch.size(); ++i) {
            const bool is_notable = next != notable.end() && *next == i;
            next += is_notable ? 1 : 0;
            Batch& into = is_notable ? notable_ : rest_;
            into.add(batch.inputs[i], batch.origin(i));
            into.expected.add(batch.expected[i]);
        }
    }

    void hand_over(const std::function<void(Batch, Sample)>& take) {
        const auto give = [&](Batch& batch, std::vector<std::uint32_t> inspected) {
            Sample sample = Sample::at(batch, std::move(inspected));
            if (batch.size() > 0) take(std::move(batch), std::move(sample));
        };
        // The latest finds are the rarest.
        std::vector<std::uint32_t> latest(std::min(notable_.size(), most_inspected));
        std::iota(latest.begin(), latest.end(), static_cast<std::uint32_t>(notable_.size() - latest.size()));
        give(notable_, std::move(latest));
        give(rest_, {});
        for (Batch& batch : alone_) give(batch, {});
    }

private:
    Batch notable_;
    Batch rest_;
    std::vector<Batch> alone_;
};

Finds search_once(const Specification& specification, const GeneratedCases& generated, Subject subject,
                  SearchTerms terms, const Frames& starts) {
    Finds finds;
    Search search(
        specification, generated, std::move(subject), std::move(terms),
        [&](const Batch& batch, const std::vector<std::uint32_t>& notable) { finds.add(batch, notable); });
    search.seek_novelty(starts);
    search.seek_work();
    return finds;
}

std::vector<Cell> values_in(const Constants& constants) {
    std::vector<Cell> values = constants.numbers;
    for (const std::string& text : constants.texts) {
        if (text.size() == 1) values.push_back(static_cast<unsigned char>(text[0]));
    }
    return values;
}

bool may_search(const GeneratedCases& generated) {
    return generated.settings().generator.empty();
}

}  // namespace

void search_reference(const Specification& specification, const GeneratedCases& generated,
                      const Frames& written, const std::function<void(const Batch&, const Sample&)>& take) {
    const Reference* reference = specification.oracle.reference();
    if (reference == nullptr || !may_search(generated)) return;
    const Code& code = reference->code();
    Subject subject{code.build_traced(specification.problem, {}).build, true, specification.limits,
                    values_in(code.constants())};
    if (!subject.build) return;
    search_once(specification, generated, std::move(subject), {.stream = reference_stream}, written)
        .hand_over(take);
}

Subject subject_of(const Problem& problem, const Code& code, const Executable& judged, bool is_reference,
                   const std::stop_token& stop) {
    const std::shared_ptr<const Build> traced = code.build_traced(problem, stop).build;
    return {traced ? traced : judged.build, traced != nullptr, judged.limits, values_in(code.constants()),
            is_reference};
}

GuidedStage::GuidedStage(const Sources& sources, Parts parts, SearchTerms terms)
    : sources_(sources), parts_(parts), terms_(std::move(terms)) {
    terms_.stop = stop_.get_token();
}

// Whoever asks for the cases gets any exception.
void GuidedStage::begin(bool with_lines) {
    making_ = std::async(std::launch::async, [this, with_lines] {
        cases();
        if (with_lines) unreached();
    });
}

const std::vector<GuidedStage::Cases>& GuidedStage::cases() const {
    return cases_.get([&] {
        std::vector<Cases> all;
        if (parts_.source) add_suggested(all);
        if (parts_.reference && !terms_.stop.stop_requested()) {
            const Stage& found = sources_.corpus.stage(StageName::Guided);
            for (std::size_t i = 0; i < found.batch_count(); ++i)
                all.push_back({found.batch(i), found.sample(i)});
        }
        if (parts_.solution) add_searched(all);
        return all;
    });
}

void GuidedStage::add_suggested(std::vector<Cases>& all) const {
    for (Batch& batch : source_inputs(sources_.specification, sources_.generated, sources_.code)) {
        const auto shared = std::make_shared<const Batch>(std::move(batch));
        // An overrun by one element shows on few inputs, and only in an inspection.
        all.push_back({shared, shared->size() <= most_inspected
                                   ? Sample::whole(shared)
                                   : Sample::at(*shared, spread_over(*shared, most_inspected, 256 << 10))});
    }
}

void GuidedStage::add_searched(std::vector<Cases>& all) const {
    const Executable judged = sources_.builds.judged();
    if (judged.pace == Pace::MayBeSlow || !may_search(sources_.generated) || terms_.stop.stop_requested())
        return;
    subject_ =
        subject_of(sources_.specification.problem, sources_.code, judged, sources_.is_reference, terms_.stop);
    subject_.reached = &reached_;
    if (terms_.stop.stop_requested()) return;
    Frames starts = sources_.corpus.written_inputs();
    if (const Stage& found = sources_.corpus.stage(StageName::Guided); found.batch_count() > 0)
        starts.append(found.batch(0)->inputs);
    search_once(sources_.specification, sources_.generated, subject_, terms_, starts)
        .hand_over([&](Batch batch, Sample sample) {
            all.push_back({std::make_shared<const Batch>(std::move(batch)), std::move(sample)});
        });
}

const std::vector<SourceLine>& GuidedStage::unreached() const {
    return unreached_.get([&] {
        std::vector<std::shared_ptr<const Batch>> others;
        for (const Cases& some : cases()) others.push_back(some.sample.cases);
        if (!subject_.traced || terms_.stop.stop_requested()) return std::vector<SourceLine>{};
        return find_unreached(subject_, reached_, sources_.corpus, std::move(others), terms_.stop);
    });
}

}  // namespace gridjudge
