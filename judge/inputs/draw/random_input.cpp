#include "inputs/draw/random_input.h"

#include <algorithm>

#include "inputs/draw/repair.h"
#include "inputs/draw/targets.h"
#include "rules/calls/roles.h"

namespace gridjudge {
namespace {

class RandomDecisions : public Decisions {
public:
    RandomDecisions(const Skeleton& skeleton, Random& random, const Manner& manner, int size, int max_size)
        : random_(random),
          manner_(manner),
          size_(size),
          at_maximum_(size >= max_size),
          palette_seed_(random.bits()),
          history_(skeleton.scopes()) {
        const auto whole = static_cast<std::uint64_t>(size);
        window_ =
            manner_.style == Style::Any ? random.pick<std::uint64_t>({2, 4, whole / 2 + 1, whole}) : whole;
        wild_scalars_ = random.one_in(3);
    }

    std::optional<Cell> value(const Unknown& unknown, const Domain& domain, int attempt) override {
        if (attempt >= 12) return std::nullopt;
        if (unknown.position && attempt == 0 && !many_calls_) {
            if (const auto index = telling_position(unknown, domain.last())) return domain.at(*index);
        }
        if (unknown.role == Unknown::Role::Length && unknown.rows == RowLengths::Built) return domain.at(0);
        if (unknown.role <= Unknown::Role::Length || unknown.dimension)
            return domain.at(extent(unknown, domain, attempt));
        if (manner_.style != Style::Any && !many_calls_ && attempt == 0) {
            return domain.at(manner_.style == Style::Spread ? domain.last() / 2 : domain.last());
        }
        const bool coordinate = unknown.related && !many_calls_;
        return wild_scalars_ || coordinate ? draw_cell(random_, domain, window_)
                                           : draw_small_cell(random_, domain, window_);
    }

    // Each case leans towards one method, so that some grow their structure and some drain it.
    std::size_t method(std::size_t count, std::size_t index, std::size_t calls) override {
        many_calls_ = true;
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
        return shaping.draw(random_, manner_.style, nodes);
    }

    bool fill(const Rows& rows) override {
        return fill_rows(random_, palette_seed_, manner_.style, size_, rows);
    }

    bool finish(const Model& model, const std::vector<Range>& ranges, std::span<const Value> inherited,
                std::vector<Value>& arguments, std::size_t calls) override {
        if (manner_.style == Style::Any) aim_targets(model, random_, arguments);
        Workpiece piece{model,
                        ranges,
                        {.inherited = inherited, .own = arguments, .calls = calls, .work = &work_},
                        random_};
        elements += allow_for(model.scope(), piece.bindings);
        construct_operands(piece, manner_, false);
        if (!repair_arguments(piece, manner_)) return false;
        // What is made of another argument waits until that one is in order.
        const bool aimed = manner_.style == Style::Any && aim_at_built_array(model, random_, arguments);
        return !(construct_operands(piece, manner_, true) || aimed) || repair_arguments(piece, manner_);
    }

    std::size_t elements = 0;  // that it has built

private:
    // The second value is an end too where the first is a marker, as -1 is. A dimension's last may be beyond
    // the size, so that is left to `extent`.
    std::optional<std::uint64_t> telling_position(const Unknown& unknown, std::uint64_t last) {
        const std::uint64_t second = std::min<std::uint64_t>(1, last);
        if (manner_.shape == position_shape.name)
            return std::array<std::uint64_t, 3>{0, second, last - last / 4}[manner_.variation % 3];
        if (manner_.style != Style::Any || unknown.dimension || !random_.one_in(4)) return std::nullopt;
        return random_.pick<std::uint64_t>({0, second, last});
    }

    // The index of a length: within `size` where the domain allows, and often at either end.
    std::uint64_t extent(const Unknown& unknown, const Domain& domain, int attempt) {
        // Long arguments in each of very many calls would make an input far larger than any real one.
        const Cell limit = many_calls_ ? std::min(size_, std::max(8, 2'000'000 / size_ / 8)) : size_;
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
        if (manner_.style != Style::Any) return top - std::min<std::uint64_t>(top, attempt);
        const int choice = random_.below(10);
        if (choice < (unknown.role == Unknown::Role::Calls ? 6 : 3)) return top;
        return random_.between<std::uint64_t>(0, choice == 9 ? std::min<std::uint64_t>(top, 1) : top);
    }

    Random& random_;
    Manner manner_;
    int size_;
    bool at_maximum_;
    std::uint64_t palette_seed_;
    History history_;
    Work work_{basic_work};
    bool refused_ = false;  // the last call did not fit its history
    std::uint64_t window_ = 0;
    bool wild_scalars_ = false;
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
