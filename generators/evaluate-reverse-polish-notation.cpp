// Well-formed expressions whose values stay within 32 bits, which random tokens seldom are.
#include <utility>
#include "gridjudge/v1.h"

namespace {

using namespace gridjudge::v1;

#include "gridjudge/v1.h"

using Tokens = std::vector<std::string>;

std::optional<int> applied(char sign, long long left, long long right) {
    if (sign == '/' && right == 0) return std::nullopt;
    const long long value = sign == '+'   ? left + right
                            : sign == '-' ? left - right
                            : sign == '*' ? left * right
                                          : left / right;
    if (!std::in_range<int>(value)) return std::nullopt;
    return static_cast<int>(value);
}

// Where there is a choice, a number comes next `number_percent` times in 100. Operators are drawn from
// `signs` until one is legal, so it must hold all four.
Tokens expression(Random& random, int size, int number_percent, int reach, std::string_view signs) {
    Tokens tokens;
    std::vector<int> values;
    int numbers = (size + 1) / 2;
    while (numbers > 0 || values.size() > 1) {
        if (numbers > 0 && (values.size() < 2 || random.percent(number_percent))) {
            values.push_back(random.between(-reach, reach));
            tokens.push_back(std::to_string(values.back()));
            --numbers;
            continue;
        }
        const int right = values.back();
        values.pop_back();
        char sign = 0;
        std::optional<int> value;
        while (!value) {
            sign = random.pick(signs);
            value = applied(sign, values.back(), right);
        }
        values.back() = *value;
        tokens.emplace_back(1, sign);
    }
    return tokens;
}

}  // namespace

void generators(gridjudge::v1::Generators& add) {
    add.random(
        "expression",
        [](Random& random, int size) {
            const int length = random.between(1, size);
            const int reach = random.pick({3, 20, 200});
            return expression(random, length, 50, reach, random.pick({"+-*/", "+-*****/"}));
        },
        2);
    // Nested to the right, to the left, and at random. Rare products and quotients let more numbers count.
    add.worst_case(
        "longest",
        [](Random& random, int size, int turn) {
            return expression(random, size, std::array{100, 0, 50}[turn % 3], 200,
                              turn % 6 < 3 ? "++++++++--------*/" : "+-**/");
        },
        6);
}
