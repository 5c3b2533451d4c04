// The shape library: everything that a grid generator needs.
//
//   const Size size = any_size(random, longest);
//   Pattern pattern = draw(random.pick(catalogue()), random, size.rows, size.cols);
//   if (random.one_in(2)) plant(pattern, random);
//   return to_grid(pattern, {'.', '#'});
//
// Every shape takes any size from 1x1 up, in time linear in its cells.
#pragma once

#include "shapes/catalogue.h"
#include "shapes/forests.h"
#include "shapes/loops.h"
#include "shapes/pattern.h"
#include "shapes/places.h"
#include "shapes/random.h"
#include "shapes/regular.h"
#include "shapes/rings.h"
#include "shapes/symmetry.h"
#include "shapes/textures.h"
