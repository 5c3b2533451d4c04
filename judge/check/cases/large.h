// Finding large inputs where the reference rules out most of them.
#pragma once

#include "check/cases/generated.h"

namespace gridjudge {

// Up to `count` batches of one input each, with its answer, whose size is at least half of the largest that
// may be drawn. It gives up after a few seconds.
std::vector<Batch> draw_large_until_allowed(const Specification& specification,
                                            const GeneratedCases& generated, Answerer& answerer,
                                            std::size_t count);

}  // namespace gridjudge
