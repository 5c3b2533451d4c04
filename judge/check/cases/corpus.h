// The fixed cases of `submit` and `regress`. Generated stages are made once, with the oracle's answers, and
// then read from the cache a batch at a time. Safe to share between threads.
#pragma once

#include "base/cache.h"
#include "base/progress.h"
#include "check/cases/stages.h"
#include "check/cases/written.h"

namespace gridjudge {

class Stage {
public:
    virtual ~Stage() = default;

    virtual std::size_t batch_count() const = 0;
    // Where later batches are still being made, this need not wait for them.
    virtual bool has_batch(std::size_t index) const { return index < batch_count(); }
    virtual std::shared_ptr<const Batch> batch(std::size_t index) const = 0;
    virtual Sample sample(std::size_t index) const = 0;
    virtual std::vector<Coverage> covers() const = 0;
};

class Corpus {
public:
    Corpus(const Specification& specification, const WrittenCases& written, const GeneratedCases& generated,
           Cache& cache, Progress& progress)
        : specification_(specification),
          written_(written),
          generated_(generated),
          cache_(cache),
          progress_(progress) {}

    // Of the guided stage, the part that is the same for every solution.
    const Stage& stage(StageName name) const;
    // All that the written stage holds.
    Frames written_inputs() const;

    // Throws JudgeError unless the oracle agrees with the written cases.
    void require_sound_oracle() const;

private:
    std::unique_ptr<Stage> load(StageName name) const;

    const Specification& specification_;
    const WrittenCases& written_;
    const GeneratedCases& generated_;
    Cache& cache_;
    Progress& progress_;
    std::array<Lazy<std::unique_ptr<Stage>>, all_stages.size() + 1> stages_;
    Lazy<bool> sound_;
};

// Of the sources that decide which inputs are generated and how they are stored. The build computes it.
std::string_view generation_digest();

}  // namespace gridjudge
