#include <algorithm>

#include "inputs/mutate/patterns.h"
#include "inputs/mutate/stretch.h"

namespace gridjudge {
namespace {

class Line {
public:
    Line(Random& random, const Domain& domain, std::vector<Cell>& cells)
        : random_(random), domain_(domain), cells_(cells) {}

    std::string write_pattern() {
        const int choice = random_.below(18);
        if (choice < 4) return join_runs();
        if (choice > 15) return write_sawtooth();
        const Stretch stretch = pick_stretch(random_, cells_.size());
        const std::span<Cell> part = std::span(cells_).subspan(stretch.first, stretch.size);
        const Cell one = pick_value(stretch);
        const Cell other = pick_value(stretch);
        switch (choice) {
            case 4:
            case 5:
            case 6: std::ranges::fill(part, one); return "fill";
            case 7: write_run(part, one, pick_step(part.size()), 1); return "progression";
            case 8: {
                const Number step = pick_step(part.size());
                write_run(part, one, step, random_.between<std::size_t>(2, 3));
                return "stairs";
            }
            case 9: {
                const auto period = random_.between<std::size_t>(2, 4);
                for (std::size_t i = 0; i < part.size(); ++i) part[i] = i % period == 0 ? one : other;
                return "alternate";
            }
            case 10: {
                const auto few = random_.between<std::size_t>(2, 5);
                const std::size_t period = random_.pick({few, (part.size() + 1) / 2});
                for (std::size_t i = period; i < part.size(); ++i) part[i] = part[i - period];
                return "tile";
            }
            case 11: std::ranges::reverse(part); return "reverse";
            case 12: std::copy_n(part.begin(), part.size() / 2, part.rbegin()); return "fold";
            case 13:
                std::ranges::sort(part, {}, [&](Cell cell) { return to_number(domain_.kind(), cell); });
                return "sort";
            case 14: interleave(part); return "interleave";
            default:
                if (random_.one_in(2)) {
                    random_.shuffle(part);
                    return "shuffle";
                }
                for (Cell& cell : part) cell = random_.one_in(2) ? one : other;
                return "scatter";
        }
    }

private:
    Cell pick_value(const Stretch& stretch) {
        const Cell present = cells_[pick_position(random_, cells_.size())];
        const Cell before = cells_[std::max<std::size_t>(stretch.first, 1) - 1];
        const Cell after = cells_[std::min(stretch.end(), cells_.size() - 1)];
        const Cell inner = member_at(domain_, random_.fraction());
        const Cell value = random_.pick({present, present, before, after, inner, domain_.at(0),
                                         domain_.at(domain_.last()), domain_.at(domain_.plainest())});
        return shifted(domain_, value, random_.pick({0, 0, 0, 0, 1, -1}));
    }

    // One at a time, or through all of the domain.
    Number pick_step(std::size_t length) {
        const Number across = static_cast<Number>(domain_.last()) / static_cast<Number>(domain_.unit()) /
                              static_cast<Number>(length);
        const auto step = random_.pick<Number>({1, 1, 1, 2, across, across});
        return random_.one_in(2) ? step : -step;
    }

    // It begins at `start`, or as near as leaves it room. Each value stands `repeats` times.
    void write_run(std::span<Cell> part, Cell start, Number step, std::size_t repeats) const {
        const auto rise = [&](std::size_t index) {
            const std::size_t steps = index / repeats;
            return step * static_cast<Number>(steps);
        };
        const Number whole = rise(part.size() - 1);
        start = shifted(domain_, shifted(domain_, start, whole), -whole);
        for (std::size_t i = 0; i < part.size(); ++i) part[i] = shifted(domain_, start, rise(i));
    }

    // Level, rising and falling runs, each of which mostly goes on from where the last one ended.
    std::string join_runs() {
        std::span<Cell> rest = cells_;
        Cell level = random_.pick({member_at(domain_, 0.5), domain_.at(domain_.plainest())});
        const Number step = std::abs(pick_step(2 * cells_.size()));
        for (int left = random_.pick({2, 2, 3}); left > 0 && !rest.empty(); --left) {
            const auto part =
                static_cast<std::size_t>(static_cast<double>(rest.size()) * pick_share(random_));
            const std::size_t wanted = random_.pick({part, part, part, rest.size() - 1, std::size_t{1}});
            const std::size_t size = left == 1 ? rest.size() : std::max<std::size_t>(wanted, 1);
            const Number slope = step * random_.between(-1, 1);
            write_run(rest.first(size), shifted(domain_, level, slope), slope, 1);
            const Cell last = rest[size - 1];
            level = random_.pick({last, last, last, cells_[0], domain_.at(0), domain_.at(domain_.last())});
            rest = rest.subspan(size);
        }
        return "joined runs";
    }

    // Short rising or falling runs, each a little above or below the whole of the last, or overlapping it.
    std::string write_sawtooth() {
        const auto period = random_.pick<std::size_t>({2, 2, 3});
        const auto step = random_.pick<Number>({1, 2, 2, -1, -2, -2});
        const Number height = std::abs(step) * static_cast<Number>(period - 1);
        const auto drift = random_.pick<Number>({1, -1, height + 1, height + 1, -height - 1, -height - 1});
        const Cell middle = member_at(domain_, 0.5);
        for (std::size_t i = 0; i < cells_.size(); ++i) {
            const std::size_t tooth = i / period;
            cells_[i] = shifted(domain_, middle,
                                drift * static_cast<Number>(tooth) + step * static_cast<Number>(i % period));
        }
        return "sawtooth";
    }

    // The first half's elements and the second's take turns.
    static void interleave(std::span<Cell> part) {
        const std::vector<Cell> old(part.begin(), part.end());
        for (std::size_t i = 0; i < old.size(); ++i) part[i] = old[i / 2 + i % 2 * ((old.size() + 1) / 2)];
    }

    Random& random_;
    const Domain& domain_;
    std::vector<Cell>& cells_;
};

}  // namespace

std::string pattern_line(Random& random, const Domain& domain, std::vector<Cell>& cells) {
    return Line(random, domain, cells).write_pattern();
}

}  // namespace gridjudge
