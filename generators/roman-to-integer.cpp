// There are few enough numerals to try them all.
#include "gridjudge/v1.h"

namespace {

// `symbols` stand for one, five and ten in the digit's place.
std::string spelled(int digit, std::string_view symbols) {
    if (digit % 5 == 4) return {symbols[0], symbols[digit / 5 + 1]};
    return std::string(digit / 5, symbols[1]) + std::string(digit % 5, symbols[0]);
}

std::string numeral(int number) {
    return std::string(number / 1000, 'M') + spelled(number / 100 % 10, "CDM") +
           spelled(number / 10 % 10, "XLC") + spelled(number % 10, "IVX");
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.enumeration<std::string>("numerals", "every numeral",
                                 [](const gridjudge::v1::Emit<std::string>& emit) {
                                     for (int number = 1; number <= 3999; ++number) emit(numeral(number));
                                 });
}
