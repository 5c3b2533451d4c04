// The lines of a traced solution that no input reaches.
#pragma once

#include "check/cases/corpus.h"
#include "check/search/meter.h"

namespace gridjudge {

// `reached` is the subject's, after its search. While lines are left, `batches` and the corpus's samples are
// traced too, as far as a counted budget goes.
std::vector<SourceLine> find_unreached(const Subject& subject, const Reached& reached, const Corpus& corpus,
                                       std::vector<std::shared_ptr<const Batch>> batches,
                                       const std::stop_token& stop);

// A remark for each file. `own_file` goes without saying.
std::vector<std::string> describe_unreached(const std::vector<SourceLine>& lines,
                                            const std::string& own_file);

}  // namespace gridjudge
