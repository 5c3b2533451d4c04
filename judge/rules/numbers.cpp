#include "rules/numbers.h"

#include <algorithm>
#include <cmath>

namespace gridjudge {
namespace {

// From 0 to `most`.
std::uint64_t any_magnitude(Random& random, std::uint64_t most) {
    const int bits = random.between(0, static_cast<int>(std::bit_width(most)));
    if (bits == 0) return 0;
    const std::uint64_t least = std::uint64_t{1} << (bits - 1);
    return random.between(least, std::min(most, least - 1 + least));
}

// Often the last that fits.
std::uint64_t power_up_to(Random& random, std::uint64_t base, std::uint64_t most) {
    const std::uint64_t bound = random.one_in(4) ? most : any_magnitude(random, most);
    std::uint64_t power = 1;
    while (power <= bound / base) power *= base;
    return power;
}

std::uint64_t smooth_up_to(Random& random, std::uint64_t most) {
    constexpr std::array<std::uint64_t, 9> primes{2, 3, 5, 2, 3, 7, 2, 11, 13};
    const auto allowed = std::span(primes).first(random.between<std::size_t>(2, primes.size()));
    std::uint64_t product = 1;
    for (std::uint64_t factor = 1; product <= most / factor; factor = random.pick(allowed)) product *= factor;
    return product;
}

// A palindrome, one or two digits over and over, or a few digits and then zeros; perhaps with one digit
// changed. It is as long as `like`, and may be greater.
Number patterned_like(Random& random, std::uint64_t base, std::uint64_t like) {
    std::vector<std::uint64_t> digits;
    for (; like > 0; like /= base) digits.insert(digits.begin(), like % base);
    if (digits.empty()) return 0;
    const int pattern = random.below(4);
    const std::size_t kept = 1 + random.below(digits.size());
    const std::array pair{digits[0], random.pick({std::uint64_t{0}, base - 1, digits[0], digits.back()})};
    for (std::size_t i = 1; i < digits.size(); ++i) {
        if (pattern == 0) digits[i] = digits[std::min(i, digits.size() - 1 - i)];
        if (pattern == 1) digits[i] = pair.at(i % 2);
        if (pattern == 2) digits[i] = random.pick(pair);
        if (pattern == 3 && i >= kept) digits[i] = pair[1];
    }
    if (random.one_in(3)) digits[random.below(digits.size())] = random.below(base);
    Number number = 0;
    for (const std::uint64_t digit : digits) number = number * base + digit;
    return number;
}

Number notable_up_to(Random& random, std::uint64_t most) {
    const std::uint64_t some = random.one_in(3) ? most : any_magnitude(random, most);
    const Number root = std::floor(std::sqrt(static_cast<Number>(some)));
    switch (random.below(10)) {
        case 0:
        case 1: return power_up_to(random, 2, most);
        case 2: return power_up_to(random, 10, most);
        case 3: return power_up_to(random, random.between(3, 7), most);
        case 4: return root * root;
        case 5: return smooth_up_to(random, some);
        case 6:
            return std::floor(random.pick({most / 2.0L, most / 10.0L, std::sqrt(static_cast<Number>(most))}));
        default:
            return patterned_like(random, random.pick({2, 10, 10}),
                                  random.between<std::uint64_t>(some / 8, some));
    }
}

}  // namespace

Cell draw_by_magnitude(Random& random, const Domain& domain) {
    const std::uint64_t middle = domain.plainest();
    const bool below = middle == domain.last() || (middle > 1 && random.one_in(2));
    return domain.at(below ? middle - any_magnitude(random, middle)
                           : middle + any_magnitude(random, domain.last() - middle));
}

Cell draw_end(Random& random, const Domain& domain) {
    const std::uint64_t inward = std::min(random.pick<std::uint64_t>({0, 0, 0, 0, 1, 1, 2}), domain.last());
    return domain.at(random.one_in(2) ? inward : domain.last() - inward);
}

Cell draw_notable(Random& random, const Domain& domain) {
    if (domain.kind() == Kind::Char) return domain.at(random.between<std::uint64_t>(0, domain.last()));
    const Number least = to_number(domain.kind(), domain.at(0));
    const Number greatest = to_number(domain.kind(), domain.at(domain.last()));
    const bool negative = greatest <= 0 || (least < -1 && random.one_in(2));
    // One more, since a range often ends just short of a power.
    const auto most = static_cast<std::uint64_t>(negative ? -least : greatest) + 1;
    const Number magnitude = notable_up_to(random, most) + random.pick({0, 0, 0, 1, -1});
    return domain.at(domain.index_from(negative ? -magnitude : magnitude));
}

Cell draw_akin(Random& random, const Domain& domain, Number other) {
    const auto factor = static_cast<Number>(1 + any_magnitude(random, 100));
    const Number akin = random.pick<Number>({other, other, other + 1, other - 1, -other, other * factor,
                                             std::trunc(other / factor), other + factor, other - factor});
    return domain.at(domain.index_from(akin));
}

Cell draw_wide(Random& random, const Domain& domain, std::uint64_t window) {
    const int choice = random.below(10);
    if (choice < 1) return draw_small_cell(random, domain, window);
    if (choice < 2) return draw_end(random, domain);
    if (choice < 5) return draw_by_magnitude(random, domain);
    if (choice < 8) return draw_notable(random, domain);
    return domain.at(random.between<std::uint64_t>(0, domain.last()));
}

}  // namespace gridjudge
