#include "go/chains.h"

namespace gridjudge::go {
namespace {

using Enclosure = std::tuple<v1::Grid<int>, int, int, bool, bool, int>;

constexpr int most_empty = 250000;

struct Extent {
    int gaps = 0;
    bool on_border = false;
};

Extent measure(const Scene& scene, bool diagonal) {
    Pattern left = scene.board;
    Extent extent;
    std::vector<Cell> pending;
    const auto enter = [&](Cell cell) {
        if (!left.contains(cell)) {
            extent.on_border = true;
        } else if (left.at(cell) != enemy) {
            extent.gaps += left.at(cell) == empty ? 1 : 0;
            left.at(cell) = enemy;
            pending.push_back(cell);
        }
    };
    enter(scene.stone);
    while (!pending.empty()) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (int heading = 0; heading < 4; ++heading) {
            enter(cell + shapes::steps[heading]);
            if (diagonal) enter(cell + shapes::steps[heading] + shapes::steps[(heading + 1) % 4]);
        }
    }
    return extent;
}

Enclosure ask(const Scene& scene, bool own_is_white, bool edge_is_wall, bool diagonal, int limit) {
    return std::tuple_cat(to_query(scene, own_is_white),
                          std::tuple{edge_is_wall, diagonal, std::clamp(limit, 0, most_empty)});
}

// The limit is nearly always the true count or one less, so that a count that is off by one either way shows.
Enclosure ask_near_the_count(Random& random, const Scene& scene) {
    const bool diagonal = random.one_in(2);
    const Extent extent = measure(scene, diagonal);
    const bool edge_is_wall = random.percent(extent.on_border ? 75 : 25);
    const int slack = random.pick({0, 0, 0, 0, 0, -1, -1, -1, -1, 1, -most_empty, most_empty});
    return ask(scene, random.one_in(2), edge_is_wall, diagonal, extent.gaps + slack);
}

// Turns `percent` in 100 of the own stones into gaps, which leaves the region as it was.
void hollow_out(Scene& scene, Random& random, int percent) {
    for (Label& label : scene.board.cells) {
        if (label == own && random.percent(percent)) label = empty;
    }
    scene.board.at(scene.stone) = own;
}

// Half of the figures keep off the border, and some of those have one way out to it.
Enclosure shaped(Random& random, Size size) {
    const bool framed = random.one_in(2);
    Pattern figure =
        figures::centred(figures::any_figure(random, figures::inside(size, framed ? 1 : 0)), size);
    const Cell stone = figures::figure_cell(figure, random);
    if (framed && random.one_in(2)) {
        const Cell exit = figures::cell_at_place(random, size, random.below(shapes::place_count - 1));
        figure.at(exit) = 1;
    }
    Scene scene = sealed(random, std::move(figure), stone);
    hollow_out(scene, random, random.pick({10, 50, 90, 100}));
    return ask_near_the_count(random, scene);
}

Enclosure crowded(Random& random, int size) {
    const Size board = board_size(random, size);
    const Scene scene = scattered(random, board, random.pick({15, 30, 45}), 25);
    return ask_near_the_count(random, scene);
}

// Even turns are just within the limit and odd ones just over; either way the whole region must be counted.
Enclosure ask_at_the_count(Random& random, Scene scene, bool edge_is_wall, int turn) {
    hollow_out(scene, random, 100);
    scene = turned(scene, Symmetry::nth(3 * turn));
    const bool diagonal = turn % 4 >= 2;
    return ask(scene, random.one_in(2), edge_is_wall, diagonal, measure(scene, diagonal).gaps - turn % 2);
}

template <Pattern (*make)(int, int)>
Enclosure board_filling(Random& random, int size, int turn) {
    return ask_at_the_count(random, {packed(make(size, size)), {}}, true, turn);
}

// Only diagonal steps lead anywhere, and they lead everywhere.
Enclosure lattice(Random& random, int size, int turn) {
    return ask_at_the_count(random, {packed(shapes::checkerboard(size, size)), {}}, true, 2 + turn % 2);
}

// A snake inside an enemy frame. After turn 0 its far end breaks through, on each side of the board in turn.
Enclosure framed_snake(Random& random, int size, int turn) {
    const Size inner = figures::inside(shapes::square(size), 1);
    Scene scene{packed(figures::centred(shapes::snake(inner.rows, inner.cols), {size, size})), {}};
    scene.stone = shapes::first_cell(scene.board, own);
    if (turn % 5 != 0) scene.board.at(size - 1, shapes::farthest(scene.board, scene.stone).col) = own;
    return ask_at_the_count(random, turned(scene, Symmetry::nth(turn)), false, 0);
}

void every_wall(const v1::Emit<Enclosure>& emit) {
    int count = 0;
    const auto ask_all = [&](const Scene& scene) {
        for (const bool diagonal : {false, true}) {
            const int gaps = measure(scene, diagonal).gaps;
            emit(ask(scene, ++count % 3 == 0, false, diagonal, gaps));
            emit(ask(scene, ++count % 3 == 0, true, diagonal, gaps));
            if (gaps > 0) emit(ask(scene, ++count % 3 == 0, true, diagonal, gaps - 1));
        }
    };
    for (int shape = 0; shape < 9; ++shape) {
        figures::each_filling({shape / 3 + 1, shape % 3 + 1}, 2, [&](const Pattern& figure) {
            for (int index = 0; index < figure.rows * figure.cols; ++index) {
                if (figure.cells[index] != 1) continue;
                Scene scene{packed(figure), figure.cell(index)};
                ask_all(scene);
                std::ranges::replace(scene.board.cells, own, empty);
                scene.board.at(scene.stone) = own;
                ask_all(scene);
            }
        });
    }
}

}  // namespace
}  // namespace gridjudge::go

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::go;
    add.random(
        "shapes", [](Random& random, int size) { return shaped(random, board_size(random, size)); }, 6);
    add.random(
        "strips", [](Random& random, int size) { return shaped(random, shapes::strip(random, size)); }, 16);
    add.random("crowded", crowded, 2);
    add.worst_case("open-board", board_filling<shapes::solid>, 4);
    add.worst_case("snake", board_filling<shapes::snake>, 2);
    add.worst_case("spiral", board_filling<shapes::spiral>, 2);
    add.worst_case("lattice", lattice, 2);
    add.worst_case("framed-snake", framed_snake, 5);
    add.enumeration<Enclosure>("walls", "every enemy wall up to 3x3, with limits at the true count",
                               every_wall);
}
