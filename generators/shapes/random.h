// shapes::Random, which the judge's own inputs are drawn with too.
#pragma once

#include "gridjudge/random.h"  // IWYU pragma: export
