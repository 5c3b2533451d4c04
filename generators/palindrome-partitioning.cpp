// Blind draws hold only short palindromes, or one that fills them.
#include "small_alphabets/strings.h"

namespace {

using namespace gridjudge::small_alphabets;

std::string overlapping(Random& random, int size) {
    return overlapping_palindromes(random, lowercase, size);
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random("overlapping", overlapping, 4);
}
