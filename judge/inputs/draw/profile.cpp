#include "inputs/draw/profile.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridjudge {
namespace {

constexpr std::uint64_t least_cut_off =
    1000;  // values in a domain; of fewer, too little would be left of a course

std::size_t period_of(Profile::Fold fold, std::size_t length, Random& random) {
    switch (fold) {
        case Profile::Fold::None: return length;
        case Profile::Fold::ShortPeriod: return random.between<std::size_t>(2, length < 12 ? 3 : 5);
        case Profile::Fold::RootPeriod: return 1 + static_cast<std::size_t>(std::sqrt(length));
        default: return (length + 1) / 2;
    }
}

// Steps of this length, round and round, meet each place once and far from the one before.
std::int64_t scattering_stride(std::int64_t length) {
    std::int64_t stride = length * 618 / 1000;
    while (length > 1 && std::gcd(stride, length) != 1) ++stride;
    return stride;
}

void paint_grid(const Profile& profile, std::uint64_t seed, const std::vector<Domain>& domains,
                const std::vector<Value*>& rows) {
    const std::size_t height = rows.size();
    const std::size_t width = rows.front()->size();
    const bool diagonals = profile.path == Profile::Path::Diagonals;
    const Curve curve(profile, diagonals ? height + width - 1 : height * width, seed);
    for (std::size_t r = 0; r < height; ++r) {
        for (std::size_t c = 0; c < width; ++c) {
            std::size_t position = diagonals ? r + c : r * width + c;
            if (profile.path == Profile::Path::Snake)
                position = c * height + (c % 2 == 0 ? r : height - 1 - r);
            rows[r]->cells[c] = curve.at(position, domains[std::min(c, domains.size() - 1)]);
        }
    }
}

}  // namespace

std::size_t place_of(Flaw flaw, std::size_t length, Random& random) {
    switch (flaw) {
        case Flaw::None: return SIZE_MAX;
        case Flaw::First: return 0;
        // Not the very middle, which a mirror would leave as it is.
        case Flaw::Middle: return std::min(length - 1, (length + 1) / 2);
        case Flaw::Last: return length - 1;
        default: return random.below(length);
    }
}

Cell next_to(const Domain& domain, Cell cell) {
    const std::uint64_t index = domain.index_from(to_number(domain.kind(), cell));
    return domain.at(index < domain.last() ? index + 1 : index - std::min<std::uint64_t>(index, 1));
}

Profile Profile::any(Random& random) {
    using enum Course;
    return {random.pick({Level, Level, Rise, Rise, Fall, Fall, Noise, Noise, Bits, Scatter}),
            random.pick({Level, Rise, Rise, Fall, Fall, Noise, Bits, Scatter, Above, Below}),
            random.pick({0.0, 0.5, 1.0, 1.0, random.fraction(), random.fraction()}),
            random.pick({Fold::None, Fold::None, Fold::None, Fold::None, Fold::Mirror, Fold::Mirror,
                         Fold::Twice, Fold::ShortPeriod, Fold::RootPeriod}),
            random.one_in(2) ? Flaw::None : static_cast<Flaw>(random.between(1, 4)),
            random.one_in(4) ? Anchor::Plainest : static_cast<Anchor>(random.below(5)),
            static_cast<Path>(random.below(3))};
}

std::int64_t Curve::Stretch::height(std::int64_t step, std::uint64_t noise) const {
    using enum Profile::Course;
    switch (course) {
        case Rise: return start + step;
        case Fall: return start - step;
        case Noise: return start + Random(noise, step).below(length);
        case Bits: return start + Random(noise, step).below(2);
        case Scatter: return start + step * stride % length;
        default: return start;
    }
}

std::pair<std::int64_t, std::int64_t> Curve::Stretch::extremes() const {
    using enum Profile::Course;
    if (course == Fall) return {start - length + 1, start};
    if (course == Rise || course == Noise || course == Scatter) return {start, start + length - 1};
    return {start, start + (course == Bits ? 1 : 0)};
}

Curve::Curve(const Profile& profile, std::size_t length, std::uint64_t seed)
    : profile_(profile), length_(length), seed_(seed), period_(length) {
    using enum Profile::Course;
    Random random(seed);
    period_ = period_of(profile.fold, length, random);
    flawed_ = place_of(profile.flaw, length, random);
    const auto whole = static_cast<std::int64_t>(period_);
    const std::int64_t cut = std::clamp<std::int64_t>(std::llround(profile.cut * static_cast<double>(whole)),
                                                      1, std::max<std::int64_t>(whole - 1, 1));
    auto& [first, second] = stretches_;
    first = {profile.first, cut, 0, scattering_stride(cut)};
    const auto [low, high] = first.extremes();
    const std::int64_t end = first.height(cut - 1, seed);
    const std::int64_t rest = std::max<std::int64_t>(whole - cut, 1);
    second = {profile.second, rest, end, scattering_stride(rest)};
    if (second.course == Rise) second.start = end + 1;
    if (second.course == Fall) second.start = end - 1;
    if (second.course == Noise || second.course == Bits) second.start = low;
    if (second.course == Above || second.course == Scatter) second.start = high + 1;
    if (second.course == Below) second.start = low - 1;
    lowest_ = std::min(low, second.extremes().first);
    span_ = static_cast<std::uint64_t>(std::max(high, second.extremes().second) - lowest_);
}

std::uint64_t Curve::index_of(std::uint64_t height, const Domain& domain) const {
    using enum Profile::Anchor;
    const std::uint64_t last = domain.last();
    const bool cut_off = span_ > last && last >= least_cut_off;
    if (cut_off && profile_.anchor == Least) return std::min(height, last);
    if (cut_off && profile_.anchor == Greatest) return last - std::min(span_ - height, last);
    if (span_ > last) return height * (last + 1) / (span_ + 1);
    if (profile_.anchor == Spread && span_ > 0)
        return static_cast<std::uint64_t>(static_cast<__uint128_t>(last) * height / span_);
    const std::uint64_t step = span_ * domain.unit() <= last ? domain.unit() : 1;
    const std::uint64_t room = last - span_ * step;
    std::uint64_t base = room;
    if (profile_.anchor == Anywhere) base = Random(~seed_).between<std::uint64_t>(0, room);
    if (profile_.anchor == Least) base = 0;
    if (profile_.anchor == Plainest) base = std::min(room, domain.plainest());
    return base + height * step;
}

Cell Curve::at(std::size_t position, const Domain& domain) const {
    const auto step = static_cast<std::int64_t>(profile_.fold == Profile::Fold::Mirror
                                                    ? std::min(position, length_ - 1 - position)
                                                    : position % period_);
    const auto& [first, second] = stretches_;
    const std::int64_t height =
        step < first.length ? first.height(step, seed_) : second.height(step - first.length, seed_ + 1);
    const Cell cell = domain.at(index_of(static_cast<std::uint64_t>(height - lowest_), domain));
    return position == flawed_ ? next_to(domain, cell) : cell;
}

std::vector<Domain> column_domains(const Rows& rows) {
    const Model& model = *rows.model;
    std::vector<Domain> domains;
    for (const std::size_t unknown : model.columns_of(rows.parameter)) {
        while (domains.size() <= *model.unknowns()[unknown].column)
            domains.push_back(model.domain(*rows.ranges, rows.parameter, domains.size()));
    }
    domains.push_back(model.domain(*rows.ranges, rows.parameter));
    return domains;
}

bool paint_rows(const Profile& profile, std::uint64_t seed, const Rows& rows) {
    const std::vector<Domain> domains = column_domains(rows);
    if (std::ranges::any_of(domains, &Domain::empty)) return false;

    const std::size_t width = rows.rows.front()->size();
    const bool words = rows.type->kind == Kind::String && profile.path == Profile::Path::Rows;
    if (rows.rows.size() > 1 && width > 0 && !words && !rows.type->traits().has_gaps &&
        std::ranges::all_of(rows.rows, [&](const Value* row) { return row->size() == width; })) {
        paint_grid(profile, seed, domains, rows.rows);
        return true;
    }
    for (Value* row : rows.rows) {
        const Curve curve(profile, std::max<std::size_t>(length_of(*rows.type, *row), 1), seed++);
        std::size_t position = 0;
        for (Cell& cell : row->cells) {
            if (is_gap(*rows.type, cell)) continue;
            cell = curve.at(position, domains[std::min(position, domains.size() - 1)]);
            ++position;
        }
    }
    return true;
}

}  // namespace gridjudge
