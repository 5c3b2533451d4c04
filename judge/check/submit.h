// Judging one solution on a problem's whole corpus, for `submit` and `regress`.
#pragma once

#include "check/contestant.h"
#include "check/corpus.h"

namespace gridjudge {

Result submit(const Suite& suite, const Corpus& corpus, const Entrant& entrant);

}  // namespace gridjudge
