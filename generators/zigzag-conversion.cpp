// With more rows than characters nothing moves, so these keep the rows few enough for the walk to turn.
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
using Input = std::tuple<std::string, int>;

constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz,.ABCDEFGHIJKLMNOPQRSTUVWXYZ";

Input turning(Random& random, int size, int turn) {
    std::string s(size, ' ');
    for (char& c : s) c = random.pick(alphabet);
    const int any = random.between(1, size);
    const int rows[] = {size / 2, 2, 3, any, any / 10, size - 1};
    return {s, std::max(1, rows[turn % std::ssize(rows)])};
}

void every_shape(const gridjudge::v1::Emit<Input>& emit) {
    for (int length = 1; length <= 30; ++length) {
        for (int rows = 1; rows <= length + 1; ++rows) emit({std::string(alphabet.substr(0, length)), rows});
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<Input>("shapes", "up to 30 distinct characters in rows of every number that matters",
                           every_shape);
    add.worst_case("turning", turning, 6);
}
