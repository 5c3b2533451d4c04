// What a fast or a checked build takes ready-made from the standard library. It is compiled alone, optimised.
#pragma once

#ifdef GRIDJUDGE_CHECKED
#include "checked_library.h"
#endif

#include "gridjudge/common_vectors.h"

GRIDJUDGE_COMMON_VECTORS(template, template)
