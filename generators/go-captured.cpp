#include "go/chains.h"

namespace gridjudge::go {
namespace {

enum class Air { Attacker, Nobody, Both };

// Half of all turns are captures.
Air air_for(int turn) {
    if (turn % 2 == 0) return Air::Attacker;
    return turn % 4 == 1 ? Air::Nobody : Air::Both;
}

// A gap walled in by enemy stones, for boards on which every attacking stone touches the victim.
void carve_enemy_eye(Scene& scene, Cell gap) {
    for (const Cell step : shapes::steps) {
        if (gap + step == scene.stone) return;
    }
    for (const Cell step : shapes::steps) {
        if (scene.board.contains(gap + step)) scene.board.at(gap + step) = enemy;
    }
    scene.board.at(gap) = empty;
}

// On a full board, gives one liberty to those whom `air` names: to the attackers at their far end if `far`.
// Gaps out of reach of both victim and attackers let bystanders of either colour breathe.
Scene besieged(Random& random, Scene scene, Air air, bool far) {
    Pattern& board = scene.board;
    Pattern involved = figures::only(board.size(), shapes::region(board, scene.stone));
    std::vector<Cell> contacts;
    for (Cell cell; cell.row < board.rows; ++cell.row) {
        for (cell.col = 0; cell.col < board.cols; ++cell.col) {
            if (board.at(cell) == enemy && involved.neighbours(cell, 1) > 0) contacts.push_back(cell);
        }
    }
    const std::vector<Cell> attackers = chains_from(board, contacts, enemy);
    for (const Cell cell : attackers) involved.at(cell) = 1;
    clear_away_from(board, involved, random, random.pick({0, 30, 60}));

    if (air != Air::Nobody && attackers.size() > contacts.size()) {
        const std::size_t last = attackers.size() - 1;
        board.at(attackers[far ? last : random.between(contacts.size(), last)]) = empty;
    } else if (air != Air::Nobody) {
        const Cell gap =
            contacts.empty() || far ? shapes::farthest(board, scene.stone) : random.pick(contacts);
        if (gap != scene.stone) carve_enemy_eye(scene, gap);
    }
    if (air == Air::Both) open_far_end(scene);
    return scene;
}

Scene shaped_siege(Random& random, Size size, int turn) {
    Pattern figure = figures::thick_figure(random, size, random.pick({1, 1, 2}));
    const Cell stone = figures::figure_cell(figure, random);
    return besieged(random, {packed(std::move(figure)), stone}, air_for(turn), random.one_in(2));
}

Scene crowded_siege(Random& random, int size, int turn) {
    const Size board = board_size(random, size);
    Scene scene = scattered(random, board, 0, random.pick({35, 50, 60}));
    return besieged(random, std::move(scene), air_for(turn), false);
}

// The figure is the victim, or else the attacker of the first stretch of its background.
template <Pattern (*make)(int, int), bool figure_attacks>
Scene long_siege(Random& random, int size, int turn) {
    Pattern board = packed(figure_attacks ? figures::inverted(make(size, size)) : make(size, size));
    const Cell stone = shapes::first_cell(board, own);
    board.at(stone) = own;
    return turned(besieged(random, {std::move(board), stone}, air_for(turn), true), Symmetry::nth(3 * turn));
}

}  // namespace
}  // namespace gridjudge::go

void generators(gridjudge::v1::Generators& add) {
    using namespace gridjudge;
    using namespace gridjudge::go;
    add.random("shapes", colored([](Random& random, int size, int turn) {
                   return shaped_siege(random, board_size(random, size), turn);
               }),
               6);
    add.random("strips", colored([](Random& random, int size, int turn) {
                   return shaped_siege(random, shapes::strip(random, size), turn);
               }),
               16);
    add.random("crowded", colored(crowded_siege), 2);
    add.worst_case("snake-victim", colored(long_siege<shapes::snake, false>), 4);
    add.worst_case("snake-attacker", colored(long_siege<shapes::snake, true>), 3);
    add.worst_case("spiral", colored(long_siege<shapes::spiral, false>), 2);
    add.worst_case("solid-victim", colored(long_siege<shapes::solid, false>), 4);
    add.worst_case("solid-attacker", colored(long_siege<shapes::solid, true>), 5);
}
