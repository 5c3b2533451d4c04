#include "inputs/draw/random_input.h"

#include <algorithm>

#include "inputs/draw/edge_lists.h"
#include "inputs/draw/repair.h"
#include "inputs/draw/scalars.h"
#include "inputs/draw/targets.h"
#include "rules/calls/roles.h"
#include "rules/numbers.h"

namespace gridjudge {
namespace {

class RandomDecisions : public Decisions {
public:
    RandomDecisions(const Skeleton& skeleton, Random& random, const Manner& manner, int size, int max_size)
        : skeleton_(skeleton),
          random_(random),
          manner_(manner),
          composition_(composition_for(manner)),
          size_(size),
          at_maximum_(size >= max_size),
          palette_seed_(random.bits()),
          history_(skeleton.scopes()),
          scalars_(skeleton, random, manner.style, size) {
        manner_.variation %= 3;
        if (manner.style != Style::Any) return;
        if (!skeleton.design() && !skeleton.has_only_scalars() && size > 4 && size <= 64 &&
            random.one_in(5)) {
            ordinary_window_ = static_cast<std::uint64_t>(random.pick({size / 2, size, 2 * size, 3 * size}));
            return;
        }
        if (random.percent(size > 16 ? 50 : 30))
            relatives_.emplace(skeleton.design() ? longest_in_a_call() : size);
        if (skeleton.design() && random.one_in(size > 16 ? 3 : 10))
            plan_ = static_cast<Composition::Calls>(random.below(4));
    }

    std::optional<Cell> value(const Unknown& unknown, const Domain& domain, int attempt) override {
        if (attempt >= 12) return std::nullopt;
        if (ordinary_window_ && attempt == 0 && unknown.role == Unknown::Role::Scalar &&
            (!unknown.dimension || unknown.position))
            return draw_small_cell(random_, domain,
                                   !unknown.dimension && random_.one_in(3) ? *ordinary_window_ : size_ / 2);
        if (unknown.position && attempt == 0 && !many_calls_) {
            if (const auto index = telling_position(unknown, domain.last())) return domain.at(*index);
        }
        if (unknown.role == Unknown::Role::Length && unknown.rows == RowLengths::Built) return domain.at(0);
        if (unknown.vast && scalars_.is_wide() && attempt < 2) return scalars_.draw(domain, true);
        if (composition_ && unknown.role == Unknown::Role::Scalar && !many_calls_ && attempt == 0 &&
            (!unknown.dimension || unknown.position))
            return domain.at(composed_index(domain));
        if (unknown.role <= Unknown::Role::Length || unknown.dimension)
            return domain.at(extent(unknown, domain, attempt));
        if (manner_.style != Style::Any && !many_calls_ && attempt == 0) {
            return domain.at(manner_.style == Style::Spread ? domain.last() / 2 : domain.last());
        }
        if (attempt > 0) return draw_cell(random_, domain, static_cast<std::uint64_t>(size_));
        return scalars_.draw(domain, unknown.related && !many_calls_);
    }

    // Each case leans towards one method, so that some grow their structure and some drain it.
    std::size_t method(std::size_t count, std::size_t index, std::size_t calls) override {
        if (!many_calls_) begin_calls(calls);
        scalars_.begin_call(index, calls);
        if (plan_ && !refused_) return composed_method(*plan_, fillers_, count, index, calls, random_);
        std::size_t method = random_.one_in(3) ? palette_seed_ % count : random_.below(count);
        if (manner_.shape != call_shapes[0].name || refused_) return method;
        const bool filling = index <= (manner_.variation % 2 == 0 ? calls / 2 : calls - calls / 16);
        for (std::size_t turn = 0; turn < count && history_.is_awaited(1 + method) != filling; ++turn)
            method = (method + 1) % count;
        return method;
    }

    bool follows(const Model& model, Value& input, std::size_t index) override {
        refused_ = !fit_call(model, history_, input, index, random_, manner_, input.items.size() - 1 - index);
        if (!refused_) history_.record(input.items[index]);
        return !refused_;
    }

    std::vector<Cell> shape(const Shaping& shaping, std::size_t nodes) override {
        if (&shaping != tree_kind.shaping) return shaping.draw(random_, manner_.style, nodes);
        Growth growth = composition_ ? composition_->growth : Growth::Plain;
        if (manner_.style == Style::Any && random_.one_in(5))
            growth = static_cast<Growth>(random_.between(1, 4));
        return grow_tree(random_, growth, manner_.style, nodes);
    }

    bool fill(const Rows& rows) override {
        if (std::ranges::all_of(rows.rows, [](const Value* row) { return row->cells.empty(); })) return true;
        if (ordinary_window_) return fill_evenly(random_, *ordinary_window_, rows);
        std::optional<Profile> profile;
        if (composition_) profile = composition_->profile;
        if (manner_.style == Style::Any && random_.percent(size_ > 16 ? 30 : 10))
            profile = Profile::any(random_);
        const std::uint64_t seed = many_calls_ ? random_.bits() : palette_seed_;
        if (!(profile ? paint_rows(*profile, seed, rows)
                      : fill_rows(random_, palette_seed_, manner_.style, size_, rows)))
            return false;
        if (rows.type->kind == Kind::Tree) fold_trees(rows, profile);
        return true;
    }

    bool finish(const Model& model, const std::vector<Range>& ranges, std::span<const Value> inherited,
                std::vector<Value>& arguments, std::size_t calls) override {
        const DrawnCall call{model, ranges, inherited, arguments};
        if (composition_) make_all_akin(call, composition_->kinship, random_);
        if (relatives_) relatives_->make_some_akin(call, random_);
        if (manner_.style == Style::Any) aim_targets(model, random_, arguments);
        if (composition_ && composition_->scalars == Composition::Scalars::Found && !many_calls_)
            aim_at_the_end(model, random_, arguments);
        Workpiece piece{model,
                        ranges,
                        {.inherited = inherited, .own = arguments, .calls = calls, .work = &work_},
                        random_};
        elements += allow_for(model.scope(), piece.bindings);
        shape_edge_lists(piece, manner_);
        construct_operands(piece, manner_, false);
        if (!repair_arguments(piece, manner_)) return false;
        // What is made of another argument waits until that one is in order.
        const bool aimed = manner_.style == Style::Any && aim_at_built_array(model, random_, arguments);
        return !(construct_operands(piece, manner_, true) || aimed) || repair_arguments(piece, manner_);
    }

    std::size_t elements = 0;  // that it has built

private:
    // Long arguments in each of very many calls would make an input far larger than any real one.
    int longest_in_a_call() const { return std::min(size_, std::max(8, 2'000'000 / size_ / 8)); }

    void begin_calls(std::size_t calls) {
        many_calls_ = true;
        if (composition_) {
            plan_ = composition_->calls;
            scalars_.follow(composition_->profile, calls);
        }
        if (plan_) fillers_ = filling_methods(skeleton_, history_);
    }

    std::uint64_t composed_index(const Domain& domain) const {
        if (composition_->scalars == Composition::Scalars::Greatest) return domain.last();
        if (composition_->scalars == Composition::Scalars::Low) return domain.plainest();
        if (composition_->scalars == Composition::Scalars::Few)
            return std::min(domain.last(), domain.plainest() + 2);
        return domain.plainest() + (domain.last() - domain.plainest()) / 2;
    }

    // A tree's mirror image is not its level order backwards.
    void fold_trees(const Rows& rows, const std::optional<Profile>& profile) {
        const bool twins = manner_.style == Style::Any ? random_.one_in(8)
                                                       : profile && profile->fold == Profile::Fold::Mirror;
        if (!twins) return;
        const Domain domain = rows.model->domain(*rows.ranges, rows.parameter);
        for (Value* tree : rows.rows) {
            tree->cells = with_twin_halves(tree->cells, composition_ || !random_.one_in(3));
            if (tree->cells.empty() || (!composition_ && random_.one_in(2))) continue;
            Cell& cell = composition_ ? tree->cells.back() : tree->cells[random_.below(tree->size())];
            if (cell != null_cell) cell = next_to(domain, cell);
        }
    }

    // The second value is an end too where the first is a marker, as -1 is. A dimension's last may be beyond
    // the size, so that is left to `extent`.
    std::optional<std::uint64_t> telling_position(const Unknown& unknown, std::uint64_t last) {
        const std::uint64_t second = std::min<std::uint64_t>(1, last);
        if (manner_.shape == position_shape.name)
            return std::array<std::uint64_t, 3>{0, second, last - last / 4}[manner_.variation % 3];
        if (manner_.style != Style::Any || unknown.dimension || !random_.one_in(4)) return std::nullopt;
        return random_.pick<std::uint64_t>({0, second, last, last / 2, last - second});
    }

    // The index of a length: within `size` where the domain allows, and often at either end or beside a power
    // of two.
    std::uint64_t extent(const Unknown& unknown, const Domain& domain, int attempt) {
        const Cell limit = many_calls_ ? longest_in_a_call() : size_;
        std::uint64_t top = domain.last();
        if (!at_maximum_ || many_calls_) {
            std::uint64_t low = 0;
            while (low < top) {
                const std::uint64_t middle = top - (top - low) / 2;
                if (domain.at(middle) <= limit) {
                    low = middle;
                } else {
                    top = middle - 1;
                }
            }
        }
        // A parity or the like may rule out every length within the size.
        if (attempt > 3)
            return random_.between<std::uint64_t>(0,
                                                  std::min<std::uint64_t>(domain.last(), top + attempt - 3));
        if (composition_ && composition_->round && attempt == 0 && unknown.role == Unknown::Role::Length)
            return domain.index_from(std::bit_floor(static_cast<std::uint64_t>(domain.at(top))));
        if (manner_.style != Style::Any) return top - std::min<std::uint64_t>(top, attempt);
        if (ordinary_window_ && attempt == 0) return random_.between(top - top / 3, top);
        const int choice = random_.below(10);
        if (choice < (unknown.role == Unknown::Role::Calls ? 6 : 3)) return top;
        if (choice == 8 && top > 16) {
            const auto reach = static_cast<std::uint64_t>(domain.at(random_.between(top / 2, top)));
            const auto beside = static_cast<Number>(std::bit_floor(reach)) + random_.between(-1, 1);
            return std::min(top, domain.index_from(beside));
        }
        if (choice > 5 && choice < 9 && unknown.role == Unknown::Role::Scalar && top > 130) {
            const Domain within(unknown.kind,
                                {static_cast<Number>(domain.at(0)), static_cast<Number>(domain.at(top))}, {});
            return std::min(top, domain.index_from(static_cast<Number>(draw_notable(random_, within))));
        }
        return random_.between<std::uint64_t>(0, choice == 9 ? std::min<std::uint64_t>(top, 1) : top);
    }

    const Skeleton& skeleton_;
    Random& random_;
    Manner manner_;
    std::optional<Composition> composition_;
    int size_;
    bool at_maximum_;
    std::uint64_t palette_seed_;
    History history_;
    ScalarSource scalars_;
    // Set for an ordinary input: nearly as long as it may be, with values drawn evenly from so many. Wrong
    // greedy choices show on those, and seldom on the edges that the other inputs lean towards.
    std::optional<std::uint64_t> ordinary_window_;
    std::optional<Relatives> relatives_;
    std::optional<Composition::Calls> plan_;
    std::vector<std::size_t> fillers_;
    Work work_{basic_work};
    bool refused_ = false;  // the last call did not fit its history
    bool many_calls_ = false;
};

}  // namespace

Drawn draw_input(const Skeleton& skeleton, Random& random, Manner manner, int size, Value& input) {
    const int max_size = skeleton.max_size();
    Drawn drawn;
    for (int attempt = 1, exhausted = 0, costly = 0; attempt <= 30 && costly < 8 && !drawn.found; ++attempt) {
        // What chance cannot satisfy in a large input it may in a smaller one.
        bool smaller = attempt >= (size > 50'000 ? 3 : 4);
        RandomDecisions decisions(skeleton, random, attempt - exhausted <= 3 ? manner : Manner{}, size,
                                  max_size);
        try {
            drawn.found = skeleton.build(decisions, input);
        } catch (const Work::Exhausted&) {
            decisions.elements += basic_work / 16;
            smaller = ++exhausted > 0;
        }
        drawn.effort += decisions.elements;
        costly += decisions.elements > Drawn::costly ? 1 : 0;
        if (smaller && size > 16) size = std::max(16, std::min(size, max_size) / 4);
        manner.retry = true;
    }
    return drawn;
}

}  // namespace gridjudge
