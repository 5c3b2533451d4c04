#include "inputs/suggested/collision.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "inputs/suggested/lattice.h"

namespace gridjudge::suggested {
namespace {

using Polynomial = Constants::Polynomial;

constexpr std::size_t most_dimensions = 48;

__uint128_t modulus_of(Polynomial hash) {
    return hash.modulus == 0 ? __uint128_t{1} << 64 : hash.modulus;
}

std::vector<std::uint64_t> powers_of(Polynomial hash, std::size_t count) {
    std::vector<std::uint64_t> powers(count, 1);
    for (std::size_t i = 1; i < count; ++i)
        powers[i] = static_cast<std::uint64_t>(__uint128_t{powers[i - 1]} * hash.base % modulus_of(hash));
    return powers;
}

Congruence congruence_of(Polynomial hash, std::size_t length, bool mirrored) {
    Congruence congruence{powers_of(hash, mirrored ? 2 * length : length), modulus_of(hash)};
    std::vector<std::uint64_t>& weights = congruence.weights;
    for (std::size_t i = 0; mirrored && i < length; ++i) {
        weights[i] = static_cast<std::uint64_t>(
            (congruence.modulus + weights[i] - weights[2 * length - 1 - i]) % congruence.modulus);
    }
    weights.resize(length);
    return congruence;
}

Difference by_lattice(const Polynomials& hashes, int most, std::size_t longest, bool mirrored) {
    double bits = 0;
    for (const Polynomial hash : hashes) bits += std::log2(static_cast<double>(modulus_of(hash)));
    // Below this length there are too few differences. With few letters, reduction needs far more.
    const auto least = static_cast<std::size_t>(bits / std::log2(2 * most + 1)) + 1;
    if (least * (most < 4 ? 2 : 1) > most_dimensions) return {};
    longest = std::min(longest, most_dimensions);
    for (std::size_t length = std::min(least + least / 8, longest); length > 0;
         length = std::min(length + 1 + length / 5, longest)) {
        std::vector<Congruence> congruences;
        congruences.reserve(hashes.size());
        for (const Polynomial hash : hashes) congruences.push_back(congruence_of(hash, length, mirrored));
        Difference found = small_solution(congruences, most);
        if (!found.empty() || length == longest) return found;
    }
    return {};
}

// The tree attack: neighbours in sorted order are subtracted, round after round, until a sum is 0.
Difference by_tree(const Congruence& congruence) {
    struct Sum {
        std::uint64_t value;
        std::size_t plus;   // a place among the sums, or for a weight its own
        std::size_t minus;  // SIZE_MAX for a weight
    };
    std::vector<Sum> sums;
    sums.reserve(2 * congruence.weights.size());
    for (std::size_t i = 0; i < congruence.weights.size(); ++i)
        sums.push_back({congruence.weights[i], i, SIZE_MAX});
    for (std::size_t first = 0, last = sums.size(); first < last; first = std::exchange(last, sums.size())) {
        std::ranges::stable_sort(std::span(sums).subspan(first), {}, &Sum::value);
        if (sums[first].value == 0) {
            Difference difference(congruence.weights.size());
            for (std::vector<std::pair<std::size_t, int>> pending{{first, 1}}; !pending.empty();) {
                const auto [at, sign] = pending.back();
                pending.pop_back();
                if (sums[at].minus == SIZE_MAX) {
                    difference[sums[at].plus] = sign;
                } else {
                    pending.insert(pending.end(), {{sums[at].plus, sign}, {sums[at].minus, -sign}});
                }
            }
            return difference;
        }
        for (std::size_t i = first; i + 1 < last; i += 2)
            sums.push_back({sums[i + 1].value - sums[i].value, i + 1, i});
    }
    return {};
}

// The product of all `1 - base^(2^k)`, each of which has one more factor 2 than the last.
Difference thue_morse(Polynomial hash, std::size_t longest) {
    std::uint64_t product = 1;
    std::size_t length = 1;
    for (std::uint64_t power = hash.base; product % modulus_of(hash) != 0; power *= power, length *= 2) {
        if (2 * length > longest) return {};
        product *= 1 - power;
    }
    Difference difference(length);
    for (std::size_t i = 0; i < length; ++i) difference[i] = std::popcount(i) % 2 == 0 ? 1 : -1;
    return difference;
}

// Of -1, 0 and 1.
Difference by_signs(Polynomial hash, std::size_t longest, bool mirrored) {
    const bool wraps = (hash.modulus & (hash.modulus - 1)) == 0;
    if (wraps && hash.base % 2 == 1) return thue_morse(hash, longest);
    for (std::size_t length = 64; length <= std::min<std::size_t>(longest, 8192); length += length / 2) {
        Difference found = by_tree(congruence_of(hash, length, mirrored));
        if (!found.empty()) return found;
    }
    return {};
}

// The two sequences that collide under the first hashes are the letters for the next.
Difference by_composing(const Polynomials& hashes, std::size_t longest) {
    Difference whole{1};
    for (Polynomial hash : hashes) {
        hash.base = powers_of(hash, whole.size() + 1).back();
        const Difference outer = colliding_difference({hash}, 1, longest / whole.size());
        if (outer.empty()) return {};
        Difference next(outer.size() * whole.size());
        for (std::size_t i = 0; i < next.size(); ++i)
            next[i] = outer[i / whole.size()] * whole[i % whole.size()];
        whole = std::move(next);
    }
    return whole;
}

}  // namespace

Difference colliding_difference(const Polynomials& hashes, int most, std::size_t longest) {
    Difference found = by_lattice(hashes, most, longest, false);
    if (found.empty())
        found = hashes.size() == 1 ? by_signs(hashes[0], longest, false) : by_composing(hashes, longest);
    while (!found.empty() && found.back() == 0) found.pop_back();
    return found;
}

Difference mirrored_difference(const Polynomials& hashes, int most, std::size_t longest) {
    const Difference found = by_lattice(hashes, most, longest, true);
    return found.empty() && hashes.size() == 1 ? by_signs(hashes[0], longest, true) : found;
}

std::pair<std::vector<Cell>, std::vector<Cell>> colliding_words(Polynomial hash,
                                                                const std::vector<Cell>& letters,
                                                                std::size_t length, Random& random) {
    if (modulus_of(hash) > std::uint64_t{1} << 32) return {};
    const std::vector<std::uint64_t> powers = powers_of(hash, length);
    const std::uint64_t seed = random.bits();
    const auto word = [&](std::uint64_t number) {
        Random spelling(seed, number);
        std::vector<Cell> cells(length);
        for (Cell& cell : cells) cell = spelling.pick(letters);
        return cells;
    };
    const auto count = static_cast<std::uint64_t>(4 * std::sqrt(static_cast<double>(hash.modulus)));
    std::vector<std::pair<std::uint32_t, std::uint32_t>> sums(count);
    for (std::uint32_t number = 0; number < count; ++number) {
        const std::vector<Cell> cells = word(number);
        __int128_t sum = 0;
        for (std::size_t i = 0; i < length; ++i) sum += (__int128_t{cells[i]} - letters.front()) * powers[i];
        sums[number] = {static_cast<std::uint32_t>(sum % hash.modulus), number};
    }
    std::ranges::sort(sums);
    for (std::size_t i = 1; i < sums.size(); ++i) {
        if (sums[i - 1].first == sums[i].first && word(sums[i - 1].second) != word(sums[i].second))
            return {word(sums[i - 1].second), word(sums[i].second)};
    }
    return {};
}

// Each factor `1 - x^step` of the counts' polynomial balances one more power. These steps make most terms
// cancel; steps of one need the fewest letters.
std::vector<int> balanced_counts(std::size_t letters, std::size_t longest) {
    std::vector<int> best;
    std::size_t most_factors = 1;
    for (const auto& steps : {std::array<std::size_t, 5>{1, 2, 3, 5, 7}, {1, 1, 1, 1, 1}}) {
        std::vector<int> counts{1};
        for (std::size_t factors = 1; factors <= steps.size(); ++factors) {
            const std::size_t step = steps.at(factors - 1);
            counts.resize(counts.size() + step);
            for (std::size_t i = counts.size(); i-- > step;) counts[i] -= counts[i - step];
            std::size_t length = 0;
            for (const int count : counts) length += std::max(count, 0);
            if (factors <= most_factors || counts.size() > letters || length > longest) continue;
            best = counts;
            most_factors = factors;
        }
    }
    return best;
}

}  // namespace gridjudge::suggested
