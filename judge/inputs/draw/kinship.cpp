#include "inputs/draw/kinship.h"

#include <algorithm>

#include "inputs/draw/trees.h"

namespace gridjudge {
namespace {

using Tie = Kinship::Tie;
using CellRow = std::vector<Cell>;

constexpr std::size_t most_remembered = 24;
constexpr std::size_t most_grown_cells = 100'000;  // in all rows of an argument

// A flat sequence without gaps, a binary tree, or rows whose columns have no rules of their own.
bool can_be_akin(const Model& model, std::size_t parameter) {
    const Type& type = model.scope().parameters[parameter];
    return type.kind == Kind::Tree || (type.is_flat() && !type.traits().has_gaps) ||
           (type.is_grid() && model.columns_of(parameter).empty());
}

CellRow tied_to(const CellRow& source, Tie tie, std::size_t length, const Domain& domain, Random& random) {
    CellRow row = source;
    const auto spare = static_cast<std::ptrdiff_t>(source.size() - std::min(length, source.size()));
    if (tie == Tie::Reversal) std::ranges::reverse(row);
    if (tie == Tie::Rotation) std::ranges::rotate(row, row.begin() + random.below(std::ssize(row)));
    if (tie == Tie::Permutation) random.shuffle(row);
    if (tie == Tie::Renaming) {
        const Cell one = random.pick(source);
        Cell other = random.pick(source);
        if (other == one) other = next_to(domain, one);
        for (Cell& cell : row) {
            if (cell == one || cell == other) cell ^= one ^ other;
        }
    }
    if (tie == Tie::Piece) row.erase(row.begin(), row.begin() + random.below(spare + 1));
    if (tie == Tie::Suffix) row.erase(row.begin(), row.begin() + spare);
    if (tie == Tie::Subsequence) {
        row.clear();
        for (std::size_t i = 0; i < source.size(); ++i) {
            if (random.below(source.size() - i) < length - row.size()) row.push_back(source[i]);
        }
    }
    return row;
}

// The cells along a walk that never returns to one.
CellRow walk_through(const Value& grid, Random& random) {
    std::vector<std::pair<std::size_t, std::size_t>> walked{
        {random.below(grid.size()), random.below(grid.items[0].size())}};
    for (int attempt = 0; attempt < 40; ++attempt) {
        auto next = walked.back();
        (random.one_in(2) ? next.first : next.second) += random.one_in(2) ? 1 : SIZE_MAX;
        if (next.first < grid.size() && next.second < grid.items[0].size() &&
            std::ranges::find(walked, next) == walked.end())
            walked.push_back(next);
    }
    CellRow cells;
    cells.reserve(walked.size());
    for (const auto& [r, c] : walked) cells.push_back(grid.items[r].cells[c]);
    return cells;
}

// An argument that is being made from something else.
class Heir {
public:
    Heir(const DrawnCall& call, std::size_t parameter, Random& random)
        : call_(call),
          type_(call.model.scope().parameters[parameter]),
          value_(call.arguments[parameter - call.inherited.size()]),
          length_(call.model.scalars_of(parameter) - 1),
          domain_(call.model.domain(call.ranges, parameter)),
          random_(random) {}

    std::size_t row_count() const { return type_.is_flat() ? 1 : value_.items.size(); }
    CellRow& row(std::size_t index) const {
        return type_.is_flat() ? value_.cells : value_.items[index].cells;
    }

    // Becomes a copy of a value of its type, if that has lengths which it may have.
    bool become(Value other, Flaw flaw) {
        std::swap(value_, other);
        if (!has_allowed_lengths()) {
            std::swap(value_, other);
            return false;
        }
        for (std::size_t i = 0; i < row_count(); ++i) bring_into_domain(row(i));
        if (row_count() > 0)
            spoil(row(place_of(flaw == Flaw::None ? Flaw::First : flaw, row_count(), random_)), flaw);
        return true;
    }

    // The row gets this length if it may. What the source leaves unfilled stays as it was, unless it is
    // `tiled`.
    void inherit(std::size_t index, const CellRow& source, Tie tie, std::size_t length, bool tiled) {
        CellRow& cells = row(index);
        resize(cells, length);
        const CellRow tied = tied_to(source, tie, cells.size(), domain_, random_);
        for (std::size_t i = 0; i < cells.size() && !tied.empty() && (tiled || i < tied.size()); ++i)
            cells[i] = tied[i % tied.size()];
        bring_into_domain(cells);
    }

    void spoil(CellRow& cells, Flaw flaw) const {
        std::size_t place = cells.empty() ? SIZE_MAX : place_of(flaw, cells.size(), random_);
        while (place < cells.size() && is_gap(type_, cells[place])) ++place;
        if (place < cells.size()) cells[place] = next_to(domain_, cells[place]);
    }

    // Raises one value and lowers another, which keeps their sum.
    void trade(CellRow& cells) const {
        if (cells.empty() || domain_.kind() == Kind::Double) return;
        Cell& giver = cells[random_.below(cells.size())];
        Cell& taker = cells[random_.below(cells.size())];
        if (giver == domain_.at(0) || taker == domain_.at(domain_.last()) || &giver == &taker) return;
        giver = domain_.at(domain_.index_from(static_cast<Number>(giver)) - 1);
        taker = next_to(domain_, taker);
    }

    // Writes the row's number at its end, so that rows differ but share all that they can.
    void number(std::size_t index) const {
        CellRow& cells = row(index);
        const std::uint64_t base = std::min<std::uint64_t>(domain_.last(), 1 << 20) + 1;
        for (std::size_t i = cells.size(), rest = row_count(); i > 0 && rest > 0 && base > 1; rest /= base) {
            cells[--i] = domain_.at(index % base);
            index /= base;
        }
    }

    bool has_values() const { return !domain_.empty(); }

private:
    bool has_allowed_lengths() const {
        std::vector<Range> ranges = call_.model.ranges();
        const auto fits = [&](const CellRow& cells) {
            const auto length = static_cast<Number>(length_of(type_, {.cells = cells}));
            return ranges[length_].low <= length && length <= ranges[length_].high;
        };
        if (type_.is_flat() ? !fits(value_.cells) : value_.size() != count_) return false;
        for (const Value& item : value_.items) {
            const Range& widths = call_.ranges[length_];
            if (static_cast<Number>(item.size()) < widths.low ||
                static_cast<Number>(item.size()) > widths.high)
                return false;
        }
        return call_.model.fix_arguments(call_.inherited, 0, ranges) &&
               call_.model.fix_arguments(call_.arguments, call_.inherited.size(), ranges);
    }

    void resize(CellRow& cells, std::size_t length) const {
        const Unknown& unknown = call_.model.unknowns()[length_];
        if (!type_.is_flat() && (unknown.related || unknown.uniform || unknown.rows != RowLengths::Unspoken))
            return;
        const Range range = call_.model.ranges()[length_];
        const CellRow before = cells;
        cells.resize(static_cast<std::size_t>(std::clamp(static_cast<Number>(length), range.low, range.high)),
                     domain_.at(domain_.plainest()));
        if (unknown.related && !has_allowed_lengths()) cells = before;
    }

    void bring_into_domain(CellRow& cells) const {
        for (Cell& cell : cells) {
            if (!is_gap(type_, cell) && !domain_.contains(cell))
                cell = domain_.at(domain_.index_from(to_number(domain_.kind(), cell)));
        }
    }

    const DrawnCall& call_;
    const Type& type_;
    Value& value_;
    std::size_t count_ = value_.size();
    std::size_t length_;  // the unknown for that of its rows
    Domain domain_;
    Random& random_;
};

// Those of `kind` that are not empty, without their gaps.
void add_some_rows(const Type& type, const Value& value, Kind kind, Random& random,
                   std::vector<CellRow>& rows) {
    if (!type.is_sequence() || type.leaf().kind != kind) return;
    if (type.is_grid() && is_rectangle(value) && random.one_in(2))
        return rows.push_back(walk_through(value, random));
    for (std::size_t i = 0; i < std::min<std::size_t>(value.items.size(), 6); ++i)
        add_some_rows(type.element(), value.items[random.below(value.items.size())], kind, random, rows);
    CellRow cells = value.cells;
    std::erase_if(cells, [&](Cell cell) { return is_gap(type, cell); });
    if (!cells.empty()) rows.push_back(std::move(cells));
}

// One of the sources, or a few of them joined; perhaps with a cell put in, left out or swapped with another.
CellRow any_source(const std::vector<CellRow>& sources, Random& random) {
    CellRow source = random.pick(sources);
    while (sources.size() > 1 && source.size() < 1000 && random.one_in(3)) {
        const CellRow& more = sources[random.below(sources.size())];
        source.insert(source.end(), more.begin(), more.end());
    }
    const auto place = source.begin() + random.below(std::ssize(source));
    const int edit = random.below(10);
    if (edit == 0) source.insert(place, random.pick(source));
    if (edit == 1 && source.size() > 1) source.erase(place);
    if (edit == 2) std::swap(*place, source[random.below(source.size())]);
    return source;
}

Flaw any_flaw(Random& random) {
    return random.percent(55) ? Flaw::None : static_cast<Flaw>(random.between(1, 4));
}

void inherit_anyhow(Heir& heir, std::size_t index, const CellRow& source, std::size_t size, Random& random) {
    const Tie tie =
        random.one_in(4) ? Tie::Copy : static_cast<Tie>(random.between(1, static_cast<int>(Tie::Tiles)));
    const std::size_t drawn = heir.row(index).size();
    std::size_t length = source.size();
    if (tie >= Tie::Piece) length = random.between<std::size_t>(1, source.size());
    if (tie == Tie::Tiles) length = source.size() * random.between(2, 4);
    if (tie == Tie::Copy && random.one_in(3)) length = drawn;
    const std::size_t room =
        heir.row_count() > 1 ? std::min(size, most_grown_cells / heir.row_count()) : size;
    heir.inherit(index, source, tie, std::min(length, std::max(room, drawn)), tie == Tie::Tiles);
    if (random.one_in(10)) return heir.trade(heir.row(index));
    heir.spoil(heir.row(index), any_flaw(random));
}

std::size_t longest_row(const Value& value) {
    return value.items.empty() ? value.cells.size() : value.items[0].size();
}

}  // namespace

bool has_kin(const Model& model) {
    const std::vector<Type>& types = model.scope().parameters;
    for (std::size_t i = 0; i < types.size(); ++i) {
        if (!can_be_akin(model, i)) continue;
        if (types[i].is_grid() && types[i].element().kind == Kind::String) return true;
        for (std::size_t other = 0; other < i; ++other) {
            if (can_be_akin(model, other) && types[other].leaf() == types[i].leaf()) return true;
        }
    }
    return false;
}

void make_all_akin(const DrawnCall& call, const Kinship& kinship, Random& random) {
    const std::vector<Type>& types = call.model.scope().parameters;
    std::vector<std::size_t> kin;
    for (std::size_t i = call.inherited.size(); i < types.size(); ++i) {
        if (can_be_akin(call.model, i)) kin.push_back(i);
    }
    if (kin.empty() || kinship.tie == Tie::None) return;
    const auto argument = [&](std::size_t i) -> const Value& {
        return call.arguments[i - call.inherited.size()];
    };
    const std::size_t eldest =
        std::ranges::max(kin, {}, [&](std::size_t i) { return longest_row(argument(i)); });
    const Value& whole = argument(eldest);
    CellRow source = whole.items.empty() ? whole.cells : whole.items[0].cells;
    std::erase_if(source, [&](Cell cell) { return is_gap(types[eldest], cell); });
    for (const std::size_t i : kin) {
        Heir heir(call, i, random);
        const bool words = types[i].is_grid() && types[i].element().kind == Kind::String;
        if ((i == eldest && !words) || types[i].leaf() != types[eldest].leaf() || source.empty() ||
            !heir.has_values())
            continue;
        if (types[i].kind == Kind::Tree) {
            if (types[eldest].kind != Kind::Tree) continue;
            heir.become({.cells = kinship.tie == Tie::Permutation ? mirror_image(whole.cells) : whole.cells},
                        kinship.flaw);
            continue;
        }
        if (!words && !types[i].is_flat() && types[i] == types[eldest] && heir.become(whole, kinship.flaw))
            continue;
        for (std::size_t r = 0; r < heir.row_count(); ++r) {
            std::size_t length = heir.row(r).size();
            if (kinship.halved && i != eldest) length = std::min(length, (source.size() + 1) / 2);
            if (kinship.tie == Tie::Staircase) length = std::min(length, r + 1);
            heir.inherit(r, source, kinship.tie, length, true);
            if (heir.row_count() > 1 && kinship.flaw == Flaw::Last) {
                heir.number(r);
            } else {
                heir.spoil(heir.row(r), kinship.flaw);
            }
        }
    }
}

void Relatives::make_some_akin(const DrawnCall& call, Random& random) {
    const std::vector<Type>& types = call.model.scope().parameters;
    const Bindings all{.inherited = call.inherited, .own = call.arguments};
    const std::size_t own = call.arguments.size();
    const std::size_t start = random.below(std::max<std::size_t>(own, 1));
    for (std::size_t turn = 0; turn < own; ++turn) {
        const std::size_t i = call.inherited.size() + (start + turn) % own;
        if (!can_be_akin(call.model, i)) continue;
        Heir heir(call, i, random);
        if (!heir.has_values()) continue;
        const Kind kind = types[i].leaf().kind;
        std::vector<CellRow>& earlier = earlier_[kind];
        std::vector<CellRow> sources;
        if (!earlier.empty()) sources = {random.pick(earlier), random.pick(earlier), earlier.back()};
        // The first to be changed takes after the others, and some of the rest after what it has become.
        bool settled = turn > 0 && types[i].is_flat() && !earlier.empty() && random.one_in(2);
        for (std::size_t other = 0; other < types.size() && !settled; ++other) {
            if (other == i) continue;
            const Value& value = all.parameter(other);
            if (types[other] == types[i] && types[i].kind == Kind::Tree) {
                settled =
                    heir.become({.cells = random.one_in(3) ? value.cells : tree_akin_to(random, value.cells)},
                                any_flaw(random));
            } else if (types[other] == types[i] && types[i].is_grid() && random.one_in(2)) {
                settled = heir.become(value, any_flaw(random));
            }
            add_some_rows(types[other], value, kind, random, sources);
        }
        for (std::size_t r = 0; r < heir.row_count() && types[i].kind != Kind::Tree; ++r) {
            const bool changes = !settled && !sources.empty() && (types[i].is_flat() || !random.one_in(4));
            if (changes) inherit_anyhow(heir, r, any_source(sources, random), size_, random);
            if (heir.row(r).empty()) continue;
            for (std::vector<CellRow>* rows : {&sources, &earlier}) {
                if (rows->size() == most_remembered)
                    rows->erase(rows->begin() + random.below(std::ssize(*rows)));
                if (rows->size() < most_remembered) rows->push_back(heir.row(r));
            }
        }
    }
}

}  // namespace gridjudge
