#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "inputs/suggested/collision.h"
#include "inputs/suggested/workshop.h"

namespace gridjudge::suggested {
namespace {

using Word = std::vector<Cell>;

constexpr std::size_t most_hashes = 6;
constexpr std::size_t most_letters_used = 26;
constexpr std::size_t longest_word = 8192;

// Two words that collide.
struct Twins {
    Word first;
    Word second;
};

Word joined(std::initializer_list<Word> words) {
    Word whole;
    for (const Word& word : words) whole.insert(whole.end(), word.begin(), word.end());
    return whole;
}

Word reversed(Word word) {
    std::ranges::reverse(word);
    return word;
}

// A small base or an even one that wraps is more often an index or a number being read than a hash.
bool is_likely(Constants::Polynomial hash) {
    return hash.base > 10 && (hash.base % 2 == 1 || (hash.modulus & (hash.modulus - 1)) != 0);
}

// The source may use any of them alone, or several at once.
std::vector<Polynomials> systems_of(Polynomials hashes) {
    std::ranges::stable_partition(hashes, is_likely);
    hashes.resize(std::min(hashes.size(), most_hashes));
    std::vector<Polynomials> systems;
    Polynomials together;
    const auto add_together = [&](const auto& takes) {
        const std::size_t before = together.size();
        for (const Constants::Polynomial hash : hashes) {
            if (is_likely(hash) && takes(hash.modulus) && together.size() < 4) together.push_back(hash);
        }
        if (together.size() > std::max<std::size_t>(before, 1)) systems.push_back(together);
    };
    constexpr std::uint64_t narrow_wrap = std::uint64_t{1} << 32;
    add_together([](std::uint64_t modulus) { return modulus != 0 && modulus != narrow_wrap; });
    add_together([](std::uint64_t modulus) { return modulus == 0; });
    for (const Constants::Polynomial hash : hashes) systems.push_back({hash});
    return systems;
}

std::string name_of(const Polynomials& hashes) {
    std::string name;
    for (const auto& [base, modulus] : hashes) {
        name += fmt::format("{}base {} modulo {}", name.empty() ? "" : " and ", base,
                            modulus == 0 ? "2^64" : std::to_string(modulus));
    }
    return name;
}

// The sequences of one kind that may be hashed, and what they have in common.
struct Hashable {
    std::vector<const Site*> sites;
    Word letters;  // ascending
    std::size_t shortest = 0;
    std::size_t longest = 0;
};

// A run of neighbours, if there is one of some length: then it does not matter how the source numbers them.
Word letters_of(const Domain& domain) {
    Word letters;
    const std::uint64_t first = std::min(
        domain.plainest(), domain.last() - std::min<std::uint64_t>(domain.last(), most_letters_used - 1));
    for (std::uint64_t i = first; i <= domain.last() && letters.size() < most_letters_used; ++i)
        letters.push_back(domain.at(i));
    Word best;
    for (std::size_t begin = 0, end = 1; begin < letters.size(); begin = end++) {
        while (end < letters.size() && letters[end] == letters[end - 1] + 1) ++end;
        if (end - begin > best.size())
            best.assign(letters.begin() + static_cast<std::ptrdiff_t>(begin),
                        letters.begin() + static_cast<std::ptrdiff_t>(end));
    }
    return best.size() >= 4 ? best : letters;
}

std::optional<Hashable> hashable_in(const Workshop& workshop) {
    for (const auto holds : {&Site::holds_characters, &Site::holds_integers}) {
        Hashable found;
        for (const Site& site : workshop.sites()) {
            // Edges and queries are too short to collide.
            if (!(site.*holds)() || !site.has_plain_rows() || site.lengths.high < 6 || site.domain.empty() ||
                site.domain.last() == 0)
                continue;
            if (found.sites.empty()) found.letters = letters_of(site.domain);
            if (found.sites.empty()) found.shortest = static_cast<std::size_t>(site.lengths.low);
            found.sites.push_back(&site);
            const Number longest =
                std::min({site.lengths.high, Number(workshop.size()), Number(longest_word)});
            found.longest = std::max(found.longest, static_cast<std::size_t>(longest));
        }
        if (!found.sites.empty()) return found;
    }
    return std::nullopt;
}

class Collider {
public:
    Collider(Workshop& workshop, Hashable hashable, const Constants& constants)
        : workshop_(workshop),
          random_(workshop.random()),
          hashable_(std::move(hashable)),
          letters_(hashable_.letters) {
        for (const std::int64_t number : constants.numbers) {
            if (number >= 6 && std::cmp_less_equal(number, std::min<std::size_t>(hashable_.longest, 1000)) &&
                windows_.size() < 4)
                windows_.push_back(static_cast<std::size_t>(number));
        }
        std::string marks = " ,";
        for (const std::string& text : constants.texts) marks += text.size() == 1 ? text : "";
        for (const char mark : marks) {
            if (hashable_.sites[0]->holds_characters() && hashable_.sites[0]->cell_for(mark))
                separators_.push_back(mark);
        }
        for (const int size : {2, 3, 6}) {
            std::ranges::move(workshop.draw(workshop.skeleton().design() ? 2 * size : size, 12),
                              std::back_inserter(drawn_));
        }
    }

    std::vector<Twins> twins_for(const Polynomials& hashes) {
        const bool likely = std::ranges::all_of(hashes, is_likely);
        const int most = static_cast<int>(letters_.size()) - 1;
        const bool has_gaps = letters_.back() - letters_.front() > most;
        const std::size_t longest =
            likely ? hashable_.longest : std::min<std::size_t>(hashable_.longest, 128);
        std::vector<Twins> all;
        const auto add_both_ways = [&](const Twins& twins) {
            if (!twins.first.empty())
                all.insert(all.end(), {{reversed(twins.first), reversed(twins.second)}, twins});
        };
        // Letters with gaps may be numbered by their codes or by their ranks. Any two letters suit both.
        for (const int spread : {most, 1}) {
            add_both_ways(spelled(colliding_difference(hashes, spread, longest), spread));
            const Twins halves =
                likely ? spelled(mirrored_difference(hashes, spread, longest / 2), spread) : Twins{};
            const Word whole = joined({halves.first, reversed(halves.second)});
            if (!whole.empty()) all.push_back({whole, reversed(whole)});
            if (!has_gaps || most == 1) break;
        }
        if (has_gaps && likely && hashes.size() == 1 && most > 1) {
            const std::size_t length =
                windows_.empty() ? std::min<std::size_t>(longest, 16) : std::ranges::min(windows_);
            const auto [first, second] =
                colliding_words(hashes[0], letters_, std::min<std::size_t>(length, 16), random_);
            add_both_ways({first, second});
        }
        return all;
    }

    // With every letter twice, their exclusive ors are equal too.
    std::vector<Twins> balanced_twins() {
        std::vector<Twins> all;
        if (std::cmp_not_equal(letters_.back() - letters_.front() + 1, letters_.size())) return all;
        for (const std::size_t copies : {1, 2}) {
            const std::vector<int> counts = balanced_counts(letters_.size(), hashable_.longest / copies);
            if (counts.empty()) break;
            Twins& twins = all.emplace_back();
            for (std::size_t i = 0; i < counts.size(); ++i) {
                Word& word = counts[i] > 0 ? twins.first : twins.second;
                word.insert(word.end(), copies * std::abs(counts[i]), letters_[i]);
            }
        }
        return all;
    }

    void offer(Twins twins, int turn) {
        if (drawn_.empty()) return;
        const bool is_mirrored = twins.first == reversed(twins.second);
        const std::size_t window = windows_.empty() || turn % 8 < 4 ? 0 : random_.pick(windows_);
        pad(twins, std::max(window, turn % 2 == 0 ? hashable_.shortest : 0), is_mirrored);
        if (random_.one_in(2)) std::swap(twins.first, twins.second);
        Value input = random_.pick(drawn_);
        const auto length = static_cast<Number>(twins.first.size());
        const bool sets_all = random_.one_in(2);
        std::size_t rows = 0;
        for (const auto& [site, value] : workshop_.parts_of(input)) {
            const bool is_hashed = std::ranges::count(hashable_.sites, site) > 0;
            if (is_hashed) place(twins, turn % 4, rows++, value->cells);
            if (is_hashed || !site->holds_integers() || (!sets_all && random_.one_in(2))) continue;
            // A scalar may be the length of a window, and a row the ends of one.
            if (site->type->is_scalar()) value->scalar = site->cell_for(length).value_or(value->scalar);
            for (std::size_t i = 0; site->has_plain_rows() && i < value->cells.size(); ++i) {
                const std::size_t end = twins.first.size() * ((i + 1) / 2) - i % 2;
                value->cells[i] = site->cell_for(static_cast<Number>(end)).value_or(value->cells[i]);
            }
        }
        workshop_.offer(std::move(input));
    }

private:
    // At random heights, so that no other parts of them are alike.
    Twins spelled(const Difference& difference, int spread) {
        Twins twins;
        for (const int step : difference) {
            const int low = random_.between(0, spread - std::abs(step));
            twins.first.push_back(letters_[low + std::max(step, 0)]);
            twins.second.push_back(letters_[low + std::max(-step, 0)]);
        }
        return twins;
    }

    Word filler(std::size_t length) {
        Word word(length);
        for (Cell& cell : word) cell = random_.pick(letters_);
        return word;
    }

    void pad(Twins& twins, std::size_t length, bool is_mirrored) {
        if (length <= twins.first.size()) return;
        const std::size_t more = length - twins.first.size();
        const Word before = filler(is_mirrored ? (more + 1) / 2 : 0);
        const Word after = is_mirrored ? reversed(before) : filler(more);
        twins = {joined({before, twins.first, after}), joined({before, twins.second, after})};
    }

    Word separator() {
        const int way = random_.below(3);
        return way == 0 && !separators_.empty() ? Word{random_.pick(separators_)} : filler(way == 1 ? 1 : 0);
    }

    // Gives row number `index` of an input its part in one of four layouts.
    void place(const Twins& twins, int layout, std::size_t index, Word& row) {
        const Word& own = (layout == 3 ? random_.one_in(2) : index % 2 == 0) ? twins.first : twins.second;
        const int way = layout == 3 ? random_.below(6) : index == 0 ? layout : 0;
        if (way == 1) {
            row = joined({twins.first, separator(), twins.second});
        } else if (way == 2) {
            row = joined({filler(random_.below(4)), own, filler(random_.below(4))});
        } else if (way != 3) {
            row = own;
        }
    }

    Workshop& workshop_;
    Random& random_;
    Hashable hashable_;
    Word letters_;
    std::vector<std::size_t> windows_;
    Word separators_;
    std::vector<Value> drawn_;
};

}  // namespace
}  // namespace gridjudge::suggested

namespace gridjudge {

std::vector<Suggestion> suggest_collisions(const InputSpace& space, const Constants& constants,
                                           const SuggestionTerms& terms) {
    using namespace suggested;
    if (constants.hashes.empty()) return {};
    Workshop workshop(space, terms);
    const std::optional<Hashable> hashable = hashable_in(workshop);
    if (!hashable) return {};
    Collider collider(workshop, *hashable, constants);
    const std::vector<Polynomials> systems = systems_of(constants.hashes);
    for (const Polynomials& hashes : systems) {
        const std::vector<Twins> all = collider.twins_for(hashes);
        workshop.renew(terms.effort / static_cast<double>(systems.size()));
        // Each layout is tried once, however long the words.
        for (int turn = 0; turn < (is_likely(hashes[0]) ? 96 : 8) && (turn < 4 || workshop.has_effort_left());
             ++turn) {
            for (const Twins& twins : all) collider.offer(twins, turn);
        }
        workshop.suggest("a collision of hashes with " + name_of(hashes));
    }
    return std::move(workshop.suggestions);
}

std::vector<Suggestion> suggest_equal_sums(const InputSpace& space, const Constants& constants,
                                           const SuggestionTerms& terms) {
    using namespace suggested;
    Workshop workshop(space, terms);
    const std::optional<Hashable> hashable = hashable_in(workshop);
    if (!hashable) return {};
    Collider collider(workshop, *hashable, constants);
    for (const Twins& twins : collider.balanced_twins()) {
        for (int turn = 0; turn < 16; ++turn) collider.offer(twins, turn);
    }
    workshop.suggest("two sequences with equal sums of powers");
    return std::move(workshop.suggestions);
}

}  // namespace gridjudge
