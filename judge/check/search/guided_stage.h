// The cases that depend on the code: those that its source suggests, those that a search of the reference
// found, and those that a search of the solution finds. docs/search.md describes them.
#pragma once

#include <future>

#include "check/cases/corpus.h"
#include "check/search/finds.h"

namespace gridjudge {

// The cases are made when they are first asked for. Safe to share between threads.
class GuidedStage : public Stage {
public:
    // All must outlive the stage.
    struct Sources {
        const Specification& specification;
        const GeneratedCases& generated;
        const Corpus& corpus;
        const Code& code;
        const SolutionBuilds& builds;
        bool is_reference = false;
    };

    struct Parts {
        bool source = true;
        bool reference = true;
        bool solution = true;
    };

    GuidedStage(const Sources& sources, Parts parts, SearchTerms terms);
    GuidedStage(const GuidedStage&) = delete;
    GuidedStage& operator=(const GuidedStage&) = delete;
    ~GuidedStage() override { cancel(); }

    // Starts the solution's traced build, on a thread of its own. Unlike a search, a compiler can be stopped
    // at any moment.
    void begin_build();
    // Starts to make them now, on a thread of its own, and with `with_lines` then to find the unreached
    // lines.
    void begin(bool with_lines);
    void cancel() { stop_.request_stop(); }

    std::size_t batch_count() const override { return before_search().size() + searched().size(); }
    // It waits for the search only where the answer depends on it.
    bool has_batch(std::size_t index) const override {
        return index < before_search().size() || index < batch_count();
    }
    std::shared_ptr<const Batch> batch(std::size_t index) const override { return at(index).batch; }
    Sample sample(std::size_t index) const override { return at(index).sample; }
    std::vector<Coverage> covers() const override { return {}; }

    // The solution's lines that neither these cases nor the corpus's samples reach. It is slow the first
    // time.
    const std::vector<SourceLine>& unreached() const;

private:
    struct Cases {
        std::shared_ptr<const Batch> batch;
        Sample sample;
    };

    bool searches_solution() const;
    // Those that need no search of the solution come first, and can be run beside it.
    const std::vector<Cases>& before_search() const;
    const std::vector<Cases>& searched() const;
    const Cases& at(std::size_t index) const;
    void add_suggested(std::vector<Cases>& all) const;
    void add_searched(std::vector<Cases>& all) const;

    Sources sources_;
    Parts parts_;
    SearchTerms terms_;
    std::stop_source stop_;
    mutable Reached reached_;
    mutable Subject subject_;  // once the cases are made
    Lazy<std::vector<Cases>> before_search_;
    Lazy<std::vector<Cases>> searched_;
    Lazy<std::vector<SourceLine>> unreached_;
    // Last, so that they are waited for first.
    std::future<void> building_;
    std::future<void> making_;
};

}  // namespace gridjudge
