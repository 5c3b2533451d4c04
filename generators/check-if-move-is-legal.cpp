// Only the eight rays from the move decide the answer, and on a uniform board they are nearly always short.
// So boards are built ray by ray, from good lines and from near misses.
#include <gridjudge/v1.h>

namespace {

namespace shapes = gridjudge::shapes;
using shapes::Cell;
using shapes::Label;
using shapes::Pattern;
using shapes::Random;
using Move = std::tuple<gridjudge::v1::Grid<char>, int, int, char>;
using Emit = gridjudge::v1::Emit<Move>;

constexpr int side = 8;
constexpr std::array<Cell, 8> directions{
    {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}};

// Boards are drawn from the mover's side, and get their colours last.
constexpr Label vacant = 0;
constexpr Label own = 1;
constexpr Label enemy = 2;

struct Position {
    Cell move;
    Pattern board{side, side};

    // The cells from the move to the edge.
    int room(Cell direction) const {
        int count = 0;
        while (board.contains(move + direction * (count + 1))) ++count;
        return count;
    }

    // Does nothing beyond the edge.
    void put(Cell direction, int distance, Label label) {
        const Cell cell = move + direction * distance;
        if (board.contains(cell)) board.at(cell) = label;
    }

    void put_line(Cell direction, int enemies, Label end) {
        for (int distance = 1; distance <= enemies; ++distance) put(direction, distance, enemy);
        put(direction, enemies + 1, end);
    }

    Move played_by(bool black) const {
        const std::string_view stones = black ? ".BW" : ".WB";
        return {shapes::to_grid(board, stones), move.row, move.col, stones[own]};
    }
};

// A ray that one slip would take for a good line.
void put_near_miss(Position& position, Random& random, Cell direction) {
    const int room = position.room(direction);
    const int enemies = random.between(1, std::max(room - 1, 1));
    position.put_line(direction, enemies, own);
    switch (random.below(5)) {
        case 0: position.put(direction, 1, own); break;
        case 1: position.put(direction, random.between(1, enemies), vacant); break;
        case 2: position.put(direction, enemies + 1, vacant); break;
        case 3: position.put_line(direction, room, vacant); break;
        default: position.put(direction, 1, vacant);
    }
}

// An illegal move. The stones off its rays tempt a search that bends or wraps round an edge.
Position near_misses(Random& random, Cell move) {
    Position position{move};
    const int filling = random.below(4);
    for (Label& label : position.board.cells) label = filling == 0 ? random.below(3) : filling - 1;
    position.board.at(move) = vacant;
    for (const Cell direction : directions) put_near_miss(position, random, direction);
    return position;
}

Cell any_move(Random& random) {
    return shapes::any_cell(random, {side, side});
}

// False if the ray is too short.
bool put_good_line(Position& position, Random& random, Cell direction) {
    const int room = position.room(direction);
    if (room < 2) return false;
    position.put_line(direction, random.one_in(3) ? room - 1 : random.between(1, room - 1), own);
    return true;
}

Move one_line_or_none(Random& random, int /*size*/) {
    Position position = near_misses(random, any_move(random));
    for (bool done = random.one_in(2); !done;)
        done = put_good_line(position, random, random.pick(directions));
    return position.played_by(random.one_in(2));
}

Move several_lines_or_none(Random& random, int /*size*/) {
    Position position = near_misses(random, any_move(random));
    const int chance = random.pick({0, 0, 30, 60, 100});
    for (const Cell direction : directions) {
        if (random.percent(chance)) put_good_line(position, random, direction);
    }
    return position.played_by(random.one_in(2));
}

Move scattered(Random& random, int /*size*/) {
    Position position{any_move(random)};
    const int crowding = random.pick({40, 70, 100});
    const int enemies = random.pick({50, 75, 95});
    for (Label& label : position.board.cells) {
        if (random.percent(crowding)) label = random.percent(enemies) ? enemy : own;
    }
    position.board.at(position.move) = vacant;
    return position.played_by(random.one_in(2));
}

// Every ray runs to the edge and ends in nothing.
Move all_enemies(Random& random, int /*size*/, int turn) {
    Position position{{3 + turn % 2, 3 + turn / 2 % 2}, Pattern(side, side, enemy)};
    position.board.at(position.move) = vacant;
    return position.played_by(random.one_in(2));
}

Position with_other_rays(bool missing_narrowly, Random& random, Cell move) {
    return missing_narrowly ? near_misses(random, move) : Position{move};
}

std::vector<Cell> moves_with_room(Cell direction, int room) {
    std::vector<Cell> moves;
    for (Position position; position.move.row < side; ++position.move.row) {
        for (position.move.col = 0; position.move.col < side; ++position.move.col) {
            if (position.room(direction) == room) moves.push_back(position.move);
        }
    }
    return moves;
}

// Each filling comes twice: for one colour with the other rays empty, and for the other among near misses.
// The cells whose ray has that length take turns.
void ray_fillings(const Emit& emit) {
    Random random(1);
    for (const Cell direction : directions) {
        for (int room = 1, fillings = 3; room < side; ++room, fillings *= 3) {
            const std::vector<Cell> moves = moves_with_room(direction, room);
            for (int filling = 0; filling < fillings; ++filling) {
                const bool black = random.one_in(2);
                for (const bool crowded : {false, true}) {
                    Position position = with_other_rays(crowded, random, random.pick(moves));
                    for (int distance = 1, digits = filling; distance <= room; ++distance, digits /= 3) {
                        position.put(direction, distance, digits % 3);
                    }
                    emit(position.played_by(black != crowded));
                }
            }
        }
    }
}

// Every run of enemies from every cell, ended by the mover's stone, a vacancy or the edge.
void lines_from_every_cell(const Emit& emit) {
    Random random(2);
    for (const Cell direction : directions) {
        for (int room = 1; room < side; ++room) {
            for (const Cell move : moves_with_room(direction, room)) {
                for (int variation = 0; variation < 8 * room + 4; ++variation) {
                    Position position = with_other_rays((variation & 1) != 0, random, move);
                    position.put_line(direction, variation / 8, (variation & 4) != 0 ? own : vacant);
                    emit(position.played_by((variation & 2) != 0));
                }
            }
        }
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("one_line", one_line_or_none);
    add.random("several_lines", several_lines_or_none);
    add.random("scattered", scattered);
    add.worst_case("all_enemies", all_enemies, 4);
    add.enumeration<Move>("ray_fillings", "every filling of a ray of every length and direction",
                          ray_fillings);
    add.enumeration<Move>("lines", "every line from every cell, for both colours", lines_from_every_cell);
}
