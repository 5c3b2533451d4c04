// Decimal numbers as strings of digits.
#pragma once

#include <string>

#include "gridjudge/random.h"

namespace gridjudge::digits {

// `length` digits without a leading zero. Often they are mostly nines or zeros, so that carries run far.
inline std::string number(shapes::Random& random, int length) {
    std::string text(length, random.pick({'0', '9'}));
    const int varied = random.pick({5, 30, 100, 100});
    for (char& digit : text) {
        if (random.percent(varied)) digit = random.between('0', '9');
    }
    if (text[0] == '0') text[0] = random.between('1', '9');
    return text;
}

}  // namespace gridjudge::digits
