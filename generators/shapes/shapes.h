// The shape library: everything that a grid generator needs.
#pragma once

#include "shapes/random.h"
