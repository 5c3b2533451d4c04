#include "check/search/guided_stage.h"

#include "check/search/source_inputs.h"
#include "check/search/unreached_lines.h"

namespace gridjudge {

GuidedStage::GuidedStage(const Sources& sources, Parts parts, SearchTerms terms)
    : sources_(sources), parts_(parts), terms_(std::move(terms)) {
    terms_.stop = stop_.get_token();
}

// The search finds it in the cache, or meets the same failure.
void GuidedStage::begin_build() {
    if (!searches_solution()) return;
    building_ = std::async(std::launch::async, [this] {
        sources_.code.build_traced(sources_.specification.problem, terms_.stop);
    });
}

bool GuidedStage::searches_solution() const {
    return sources_.builds.judged().pace == Pace::MustFinish &&
           sources_.generated.settings().generator.empty() && !terms_.stop.stop_requested();
}

// Whoever asks for the cases gets any exception.
void GuidedStage::begin(bool with_lines) {
    making_ = std::async(std::launch::async, [this, with_lines] {
        searched();
        if (with_lines) unreached();
    });
}

const std::vector<GuidedStage::Cases>& GuidedStage::before_search() const {
    return before_search_.get([&] {
        std::vector<Cases> all;
        if (parts_.source) add_suggested(all);
        if (parts_.reference && !terms_.stop.stop_requested()) {
            const Stage& found = sources_.corpus.stage(StageName::Guided);
            for (std::size_t i = 0; i < found.batch_count(); ++i)
                all.push_back({found.batch(i), found.sample(i)});
        }
        return all;
    });
}

const std::vector<GuidedStage::Cases>& GuidedStage::searched() const {
    return searched_.get([&] {
        before_search();  // what a slow reference answers depends on what it was asked before
        std::vector<Cases> all;
        if (parts_.solution) add_searched(all);
        return all;
    });
}

const GuidedStage::Cases& GuidedStage::at(std::size_t index) const {
    return index < before_search().size() ? before_search()[index]
                                          : searched()[index - before_search().size()];
}

void GuidedStage::add_suggested(std::vector<Cases>& all) const {
    for (Batch& batch :
         source_inputs(sources_.specification, sources_.generated, sources_.code, sources_.is_reference)) {
        const auto shared = std::make_shared<const Batch>(std::move(batch));
        // An overrun by one element shows on few inputs, and only in an inspection.
        all.push_back(
            {shared, shared->size() <= most_inspected_finds
                         ? Sample::whole(shared)
                         : Sample::at(*shared, spread_over(*shared, most_inspected_finds, 256 << 10))});
    }
}

void GuidedStage::add_searched(std::vector<Cases>& all) const {
    if (!searches_solution()) return;
    subject_ = subject_of(sources_.specification.problem, sources_.code, sources_.builds.judged(),
                          sources_.is_reference, terms_.stop);
    subject_.reached = &reached_;
    if (terms_.stop.stop_requested()) return;
    Frames starts = sources_.corpus.written_inputs();
    if (const Stage& found = sources_.corpus.stage(StageName::Guided); found.batch_count() > 0)
        starts.append(found.batch(0)->inputs);
    search_program(sources_.specification, sources_.generated, subject_, terms_, starts,
                   [&](Batch batch, Sample sample) {
                       all.push_back({std::make_shared<const Batch>(std::move(batch)), std::move(sample)});
                   });
}

const std::vector<SourceLine>& GuidedStage::unreached() const {
    return unreached_.get([&] {
        std::vector<std::shared_ptr<const Batch>> others;
        for (std::size_t i = 0; has_batch(i); ++i) others.push_back(sample(i).cases);
        if (!subject_.traced || terms_.stop.stop_requested()) return std::vector<SourceLine>{};
        return find_unreached(subject_, reached_, sources_.corpus, std::move(others), terms_.stop);
    });
}

}  // namespace gridjudge
