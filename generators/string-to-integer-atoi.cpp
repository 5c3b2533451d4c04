// Blind text seldom starts with a number, so these put one together from its parts.
#include "digits/digits.h"
#include "gridjudge/v1.h"

namespace {

using gridjudge::v1::Random;
namespace digits = gridjudge::digits;

// Often at or beside 2^31, 2^32, 2^63 or 2^64.
std::string magnitude(Random& random, int size) {
    if (random.one_in(2)) return digits::number(random, random.between(1, random.one_in(4) ? size : 11));
    std::string text = random.pick(
        {"2147483648", "2147483648", "4294967296", "9223372036854775808", "18446744073709551616"});
    const int place = random.one_in(3) ? random.below(std::ssize(text)) : std::ssize(text) - 1;
    text[place] = random.between('0', '9');
    if (random.one_in(5)) text += random.between('0', '9');
    return text;
}

std::string number_in_text(Random& random, int size) {
    std::string s(random.one_in(2) ? 0 : random.between(0, size / 3), ' ');
    if (random.one_in(8)) s += random.pick({"+", "-", "+ ", "- ", ".", "a", "0", "0 "});
    s += random.pick({"", "+", "-", "-"});
    s.append(random.one_in(3) ? random.between(0, size / 2) : 0, '0');
    s += magnitude(random, size);
    s += random.pick({"", "", " ", " 1", ".9", "e2", "E+1", "-3", "+4", "x1", "L", " and 7"});
    return s.substr(0, size);
}

// One digit, space or sign fills nearly all of the string.
std::string long_run(Random& random, int size, int turn) {
    constexpr std::string_view fillers = "90 -";
    std::string s(size, fillers[turn / 2 % fillers.size()]);
    if (turn % 2 == 1) s.front() = '-';
    s.back() = random.between('1', '9');
    return s;
}

void every_short_text(const gridjudge::v1::Emit<std::string>& emit) {
    std::vector<std::string> texts{""};
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const std::string text = texts[i];
        emit(text);
        if (text.size() == 4) continue;
        for (const char c : std::string_view(" +-.07e")) texts.push_back(text + c);
    }
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<std::string>(
        "kinds", "every order of up to four spaces, signs, points, digits and letters", every_short_text);
    add.random("numbers", number_in_text, 200);
    add.worst_case("long_runs", long_run, 8);
}
