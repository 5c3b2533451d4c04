// The fixed inputs of `submit` and `regress`, cheapest first. Generated stages are made once, with the
// reference's answers, and then read from the cache a batch at a time. Safe to share between threads.
#pragma once

#include <array>

#include "check/suite.h"

namespace gridjudge {

enum class StageName : std::uint8_t { Written, Exhaustive, Random, Large };

inline constexpr std::array all_stages{StageName::Written, StageName::Exhaustive, StageName::Random,
                                       StageName::Large};

std::string_view name_of(StageName stage);

class Stage {
public:
    std::size_t batch_count() const { return entry_ ? stored_batches_ : written_.size(); }
    std::shared_ptr<const Batch> batch(std::size_t index) const;

    // Each phrase holds once that many of the stage's cases have run.
    std::vector<std::pair<std::uint64_t, std::string>> covers;

private:
    friend class Corpus;
    std::vector<std::shared_ptr<const Batch>> written_;
    Cache::Entry entry_;
    std::size_t stored_batches_ = 0;
};

class Corpus {
public:
    explicit Corpus(const Suite& suite) : suite_(suite) {}

    const Stage& stage(StageName name) const;

    // Throws JudgeError unless the reference passes the written cases.
    void require_sound_reference() const;

private:
    Stage read_written() const;
    Stage load(StageName name) const;

    const Suite& suite_;
    std::array<Lazy<Stage>, all_stages.size()> stages_;
    Lazy<bool> sound_;
};

}  // namespace gridjudge
