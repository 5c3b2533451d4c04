// Every shape under one signature, for generators that want them all.
#pragma once

#include <span>
#include <string_view>

#include "shapes/forests.h"
#include "shapes/regular.h"
#include "shapes/rings.h"
#include "shapes/symmetry.h"
#include "shapes/textures.h"

namespace gridjudge::shapes {

struct Shape {
    std::string_view name;
    Pattern (*make)(Random& random, int rows, int cols);  // labels stay below 5
    bool loop_free = false;                               // no label ever closes a loop
};

namespace detail {

template <Pattern (*make)(int, int)>
Pattern fixed(Random& /*random*/, int rows, int cols) {
    return make(rows, cols);
}

inline Pattern any_zigzag(Random& random, int rows, int cols) {
    return zigzag(rows, cols, random.between(1, rows / 2 + 1));
}

inline Pattern any_forest(Random& random, int rows, int cols) {
    const int labels = random.pick({2, 2, 3, 4});
    return forest(random, rows, cols, labels, random.pick({0, 50, 90}));
}

inline Pattern any_nested_rings(Random& random, int rows, int cols) {
    return nested_rings(rows, cols, random.between(2, 3));
}

inline Pattern any_winding_ring(Random& random, int rows, int cols) {
    return winding_ring(rows, cols, 8 + 2 * random.below(rows * cols));
}

inline Pattern any_blobs(Random& random, int rows, int cols) {
    const int labels = random.between(2, 3);
    return blobs(random, rows, cols, labels, random.between(2, rows + cols));
}

inline Pattern any_scatter(Random& random, int rows, int cols) {
    return scatter(random, rows, cols, random.pick({10, 40, 60, 75, 90}));
}

}  // namespace detail

inline std::span<const Shape> catalogue() {
    static constexpr Shape all[] = {
        {"snake", detail::fixed<snake>, true},
        {"diagonal snake", detail::fixed<diagonal_snake>, true},
        {"spiral", detail::fixed<spiral>, true},
        {"comb", detail::fixed<comb>, true},
        {"nested U", detail::fixed<nested_u>, true},
        {"stairs", detail::fixed<stairs>, true},
        {"zigzag", detail::any_zigzag, true},
        {"checkerboard", detail::fixed<checkerboard>, true},
        {"stripes", detail::fixed<stripes>, true},
        {"maze", maze, true},
        {"forest", detail::any_forest, true},
        {"solid", detail::fixed<solid>},
        {"H tree", detail::fixed<h_tree>},
        {"hollow ring", hollow_ring},
        {"concave ring", concave_ring},
        {"winding ring", detail::any_winding_ring},
        {"tailed ring", tailed_ring},
        {"nested rings", detail::any_nested_rings},
        {"diamond", diamond},
        {"blobs", detail::any_blobs},
        {"scatter", detail::any_scatter},
        {"strips", strips},
    };
    return all;
}

// Exactly rows x cols, from 1x1 up, under a random one of the eight symmetries.
inline Pattern draw(const Shape& shape, Random& random, int rows, int cols) {
    const Symmetry symmetry = Symmetry::any(random);
    const Size size = symmetry(Size{rows, cols});
    return symmetry(shape.make(random, size.rows, size.cols));
}

}  // namespace gridjudge::shapes
