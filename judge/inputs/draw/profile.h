// The course that a sequence's values take, whatever its length and their range: two stretches joined, then
// perhaps mirrored or repeated, then perhaps changed in one place.
#pragma once

#include "inputs/model/skeleton.h"

namespace gridjudge {

// Where the one change is.
enum class Flaw : std::uint8_t { None, First, Middle, Last, Anywhere };

// Of a sequence of this length, which is not 0. SIZE_MAX for no flaw.
std::size_t place_of(Flaw flaw, std::size_t length, Random& random);

// A value beside `cell`, if the domain has another.
Cell next_to(const Domain& domain, Cell cell);

struct Profile {
    // The second stretch goes on from where the first ends. Scatter is consecutive values out of order. Above
    // and Below are level, beyond all of the first stretch.
    enum class Course : std::uint8_t { Level, Rise, Fall, Noise, Bits, Scatter, Above, Below };
    enum class Fold : std::uint8_t { None, Mirror, Twice, ShortPeriod, RootPeriod };
    // Where in the domain the values lie, one apart. Spread takes them as far apart as they can be. Where
    // the domain has too few, neighbours share a value; or, from its Least or Greatest, they go level at its
    // other end.
    enum class Anchor : std::uint8_t { Anywhere, Least, Plainest, Greatest, Spread };
    // The way through a grid. Of pairs, these make intervals that are apart, touching and nested.
    enum class Path : std::uint8_t { Rows, Diagonals, Snake };

    Course first = Course::Level;
    Course second = Course::Level;
    double cut = 0.5;  // the first stretch's share; each has at least one element
    Fold fold = Fold::None;
    Flaw flaw = Flaw::None;
    Anchor anchor = Anchor::Anywhere;
    Path path = Path::Rows;

    static Profile any(Random& random);
};

// A profile at one length, which is not 0. The seed decides what the profile leaves open.
class Curve {
public:
    Curve(const Profile& profile, std::size_t length, std::uint64_t seed);

    Cell at(std::size_t position, const Domain& domain) const;

private:
    struct Stretch {
        Profile::Course course = Profile::Course::Level;
        std::int64_t length = 0;
        std::int64_t start = 0;   // its first height, or its least if it has no direction
        std::int64_t stride = 1;  // of a Scatter

        std::int64_t height(std::int64_t step, std::uint64_t noise) const;
        std::pair<std::int64_t, std::int64_t> extremes() const;
    };

    std::uint64_t index_of(std::uint64_t height, const Domain& domain) const;

    Profile profile_;
    std::size_t length_;
    std::uint64_t seed_;
    std::size_t period_;
    std::size_t flawed_ = SIZE_MAX;
    std::array<Stretch, 2> stretches_;
    std::int64_t lowest_ = 0;
    std::uint64_t span_ = 0;
};

// One for each column up to the last that has rules of its own, and one for the others.
std::vector<Domain> column_domains(const Rows& rows);

// False if some cell has no value that it may take.
bool paint_rows(const Profile& profile, std::uint64_t seed, const Rows& rows);

}  // namespace gridjudge
