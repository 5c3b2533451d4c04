// Factors with long runs of nines and zeros, which make the longest carries and the greatest column sums.
#include "digits/digits.h"
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace digits = gridjudge::digits;
using Input = std::tuple<std::string, std::string>;

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "carries",
        [](Random& random, int size) {
            const std::string num1 = digits::number(random, random.between(1, size));
            return Input{num1, digits::number(random, random.between(1, size))};
        },
        8);
    add.worst_case(
        "nines",
        [](Random&, int size, int turn) {
            const std::string nines(size, '9');
            const Input inputs[] = {{nines, nines}, {nines, "0"}, {"0", nines}, {"9", nines}};
            return inputs[turn % std::ssize(inputs)];
        },
        4);
}
