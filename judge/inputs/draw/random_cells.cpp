#include "inputs/draw/random_cells.h"

#include <algorithm>

#include "inputs/draw/profile.h"
#include "rules/numbers.h"
#include "shapes/shapes.h"

namespace gridjudge {
namespace {

// Where one input's values come from: a handful of them, a small window, or the whole domain, evenly or by
// magnitude.
class ValuePool {
public:
    ValuePool(std::uint64_t seed, Domain domain, Style style, int size) : domain_(std::move(domain)) {
        Random random(seed);
        const int choice = style == Style::Any ? random.below(10) : 9;
        window_ = choice < 7 ? random.between<std::uint64_t>(2, static_cast<std::uint64_t>(size) + 2) : 0;
        const bool plain = random.percent(60);
        const std::vector<Cell> plainest = domain_.plainest(6);
        for (std::size_t i = 0; i < few_.size(); ++i)
            few_[i] = plain ? plainest[i % plainest.size()] : draw_cell(random, domain_, 4);
        few_count_ = choice < 5 ? random.pick<std::size_t>({1, 2, 2, 2, 3, 3, 4, 6}) : 0;
        if (random.one_in(2)) std::swap(few_[0], few_[random.between(1, 2)]);
        if (!plain && random.one_in(4))
            few_[1] = draw_akin(random, domain_, to_number(domain_.kind(), few_[0]));
        if (!plain && random.one_in(5)) take_numerals(random);
        if (choice == 9 && style == Style::Any && random.one_in(2))
            window_ = random.pick({10, 30, 100, 1000});
        if (choice == 6 && random.one_in(2))
            centre_ = domain_.index_from(to_number(domain_.kind(), draw_wide(random, domain_, 4)));
        wide_ = choice == 8 && random.percent(70);
        if (choice == 7 && random.one_in(2)) {
            for (Cell& cell : few_) cell = draw_end(random, domain_);
            few_.at(random.between(1, 3)) = draw_small_cell(random, domain_, 1);
            few_count_ = random.between<std::size_t>(2, 4);
        } else if (choice == 7 || style != Style::Any) {
            few_ = {domain_.at(domain_.last()), domain_.at(0), domain_.at(domain_.last() / 2)};
            std::fill(few_.begin() + 3, few_.end(), few_[0]);
            if (style == Style::Any && random.one_in(2)) std::swap(few_[0], few_[1]);
            few_count_ = style == Style::Any     ? random.between<std::size_t>(1, 2)
                         : style == Style::Equal ? 1
                                                 : 0;
        }
    }

    Cell draw(Random& random) const {
        if (few_count_ > 0) return few_[random.below(few_count_)];
        if (wide_) return draw_wide(random, domain_, 4);
        if (centre_) {
            return domain_.at(random.between(*centre_ - std::min(*centre_, window_ / 2),
                                             *centre_ + std::min(domain_.last() - *centre_, window_ / 2)));
        }
        return window_ > 0 ? draw_small_cell(random, domain_, window_)
                           : domain_.at(random.between<std::uint64_t>(0, domain_.last()));
    }

    Cell labelled(std::size_t label) const { return few_[label % few_.size()]; }
    const Domain& domain() const { return domain_; }

private:
    // Numbers that read alike when they are written without anything between them: 1 and 11, 11 and 1.
    void take_numerals(Random& random) {
        if (!traits_of(domain_.kind()).integer) return;
        const Cell a = random.between(1, 3);
        const Cell b = random.pick({a, a, Cell{0}, a + 1});
        few_ = {a, 10 * a + b, b, 11 * a, 10 * b + a, random.pick({-a, 110 * a + b})};
        // Differences from a zero read alike too.
        if (random.one_in(2)) few_.at(random.between(2, 4)) = 0;
        if (few_count_ > 1 && random.one_in(2)) few_count_ = random.between<std::size_t>(3, 5);
        for (Cell& cell : few_) cell = domain_.at(domain_.index_from(static_cast<Number>(cell)));
    }

    Domain domain_;
    std::array<Cell, 6> few_{};
    std::size_t few_count_ = 0;
    std::uint64_t window_ = 0;
    std::optional<std::uint64_t> centre_;  // of the window, if that is not the plainest value
    bool wide_ = false;
};

bool fill_with_shape(Random& random, Style style, const ValuePool& pool, const std::vector<Value*>& rows) {
    const std::size_t width = rows.front()->size();
    if (width == 0 || std::ranges::any_of(rows, [&](const Value* row) { return row->size() != width; }))
        return false;
    const int row_count = static_cast<int>(rows.size());
    shapes::Pattern pattern = style == Style::Snake ? shapes::snake(row_count, static_cast<int>(width))
                                                    : shapes::draw(random.pick(shapes::catalogue()), random,
                                                                   row_count, static_cast<int>(width));
    if (style == Style::Any && random.one_in(2)) shapes::plant(pattern, random);
    auto label = pattern.cells.begin();
    for (Value* row : rows) {
        for (Cell& cell : row->cells) cell = pool.labelled(*label++ ^ (style == Style::Snake ? 1U : 0U));
    }
    return true;
}

void arrange_cells(Random& random, Style style, const ValuePool& pool, Kind kind, std::vector<Cell>& cells) {
    if (style == Style::Ascending || style == Style::Descending) {
        std::ranges::sort(cells, [&](Cell a, Cell b) {
            return kind == Kind::Double ? to_double(a) < to_double(b) : a < b;
        });
        if (style == Style::Descending) std::ranges::reverse(cells);
    } else if (style == Style::Any && !cells.empty()) {
        const int choice = random.below(12);
        const std::size_t last = cells.size() - 1;
        if (choice == 0) std::copy_n(cells.begin(), cells.size() / 2, cells.rbegin());
        if (choice == 1) std::ranges::fill(cells, cells[0]);
        if (choice > 2) return;
        const std::size_t odd_one = random.pick<std::size_t>({0, last, random.below(cells.size())});
        if (choice > 0) cells[odd_one] = draw_cell(random, pool.domain(), 4);
    }
}

}  // namespace

bool fill_rows(Random& random, std::uint64_t pool_seed, Style style, int size, const Rows& rows) {
    const Model& model = *rows.model;
    const Type& type = model.scope().parameters[rows.parameter];
    if (random.one_in(4)) pool_seed = random.bits();
    Domain general = model.domain(*rows.ranges, rows.parameter);
    if (general.empty()) return false;
    const ValuePool pool(pool_seed, std::move(general), style, size);
    const std::vector<std::size_t> columns = model.columns_of(rows.parameter);

    const bool shaped = style == Style::Snake || (style == Style::Any && random.percent(60));
    if (type.is_grid() && columns.empty() && shaped && fill_with_shape(random, style, pool, rows.rows))
        return true;
    if (style == Style::Any && random.one_in(4))
        style = random.pick({Style::Ascending, Style::Descending, Style::Alternating});
    std::vector<Cell> cells;
    for (std::size_t r = 0; r < rows.rows.size(); ++r) {
        std::vector<Cell>& row = rows.rows[r]->cells;
        cells.resize(length_of(*rows.type, *rows.rows[r]));
        for (std::size_t i = 0; i < cells.size(); ++i) {
            cells[i] = style == Style::Alternating ? pool.labelled((r + i) % 2) : pool.draw(random);
        }
        arrange_cells(random, style, pool, type.leaf().kind, cells);
        auto next = cells.begin();
        for (Cell& cell : row) cell = is_gap(*rows.type, cell) ? cell : *next++;
    }
    // As the coordinates of points do, the columns sometimes draw on the same values.
    const bool share_pool = style == Style::Any && !columns.empty() && random.one_in(3);
    for (const std::size_t unknown : columns) {
        const std::size_t column = *model.unknowns()[unknown].column;
        Domain domain = model.domain(*rows.ranges, rows.parameter, column);
        if (domain.empty()) return false;
        // Columns are usually ends of edges or intervals, which few values would make all alike.
        const ValuePool own(share_pool ? pool_seed : random.bits(), std::move(domain),
                            share_pool || (style == Style::Any && random.one_in(2)) ? style : Style::Spread,
                            size);
        for (Value* row : rows.rows) {
            if (column < row->size() && !is_gap(*rows.type, row->cells[column]))
                row->cells[column] = own.draw(random);
        }
    }
    return true;
}

bool fill_evenly(Random& random, std::uint64_t window, const Rows& rows) {
    const std::vector<Domain> domains = column_domains(rows);
    if (std::ranges::any_of(domains, &Domain::empty)) return false;
    for (Value* row : rows.rows) {
        for (std::size_t i = 0; i < row->cells.size(); ++i) {
            if (!is_gap(*rows.type, row->cells[i]))
                row->cells[i] = draw_small_cell(random, domains[std::min(i, domains.size() - 1)], window);
        }
    }
    return true;
}

}  // namespace gridjudge
