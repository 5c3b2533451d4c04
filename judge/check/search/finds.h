// One whole search of a program, and its cases as the few batches of a stage.
#pragma once

#include "check/execute/builds.h"
#include "check/search/search.h"

namespace gridjudge {

inline constexpr std::size_t most_inspected_finds = 300;

using TakeFinds = std::function<void(Batch, Sample)>;

// Gives the inputs that the objectives kept, then the rest of those tried, then each large input alone.
void search_program(const Specification& specification, const GeneratedCases& generated, Subject subject,
                    SearchTerms terms, const Frames& starts, const TakeFinds& take);

// The same for a reference that can be traced. The corpus caches these.
void search_reference(const Specification& specification, const GeneratedCases& generated,
                      const Frames& written, const TakeFinds& take);

// What is to be searched of a solution: its traced build, or else the judged one.
Subject subject_of(const Problem& problem, const Code& code, const Executable& judged, bool is_reference,
                   const std::stop_token& stop);

}  // namespace gridjudge
