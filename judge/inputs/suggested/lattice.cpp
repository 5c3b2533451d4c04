#include "inputs/suggested/lattice.h"

#include <algorithm>
#include <cmath>

namespace gridjudge::suggested {
namespace {

// A basis of the solutions. Its rows change only by exact steps, so rounding can leave them long, but never
// wrong.
class Lattice {
public:
    explicit Lattice(std::size_t dimension) : rows_(dimension, {std::vector<double>(dimension)}) {
        for (std::size_t i = 0; i < dimension; ++i) rows_[i].x[i] = 1;
    }

    // Each row gets its remainder as one more coordinate, which weighs more and more until it is 0 in all
    // rows but one. Going by steps keeps the numbers within a double's precision.
    bool impose(const Congruence& congruence) {
        const auto modulus = static_cast<__int128_t>(congruence.modulus);
        for (Row& row : rows_) {
            for (std::size_t i = 0; i < row.x.size(); ++i)
                row.remainder +=
                    static_cast<std::int64_t>(row.x[i]) * static_cast<__int128_t>(congruence.weights[i]);
            row.remainder %= modulus;
        }
        rows_.push_back({std::vector<double>(congruence.weights.size()), modulus});
        const auto is_open = [](const Row& row) { return row.remainder != 0; };
        for (weight_ = 1 / static_cast<double>(modulus); std::ranges::count_if(rows_, is_open) > 1;) {
            weight_ *= 4096;
            if (weight_ > 1e12 || !reduce()) return false;
        }
        std::erase_if(rows_, is_open);
        return true;
    }

    // Among the rows, and their sums and differences.
    std::vector<int> member_within(int most) const {
        for (const int sign : {0, 1, -1}) {
            for (std::size_t i = 0; i < rows_.size(); ++i) {
                for (std::size_t j = sign == 0 ? i : 0; j < (sign == 0 ? i + 1 : i); ++j) {
                    std::vector<int> x = combination(rows_[i], sign, rows_[j], most);
                    if (!x.empty()) return x;
                }
            }
        }
        return {};
    }

private:
    static constexpr double most_exact = 1 << 24;

    struct Row {
        std::vector<double> x;  // whole numbers
        __int128_t remainder = 0;
    };

    static std::vector<int> combination(const Row& a, int sign, const Row& b, int most) {
        std::vector<int> x;
        for (std::size_t i = 0; i < a.x.size(); ++i) {
            const double element = a.x[i] + sign * b.x[i];
            if (std::abs(element) > most) return {};
            x.push_back(static_cast<int>(element));
        }
        return x;
    }

    // Gram and Schmidt's coefficients of row k, from those of the rows before it.
    void project(std::size_t k) {
        const Row& row = rows_[k];
        last_[k] = static_cast<double>(row.remainder) * weight_;
        std::vector<double>& along = along_[k];
        for (std::size_t j = 0; j <= k; ++j) {
            double dot = last_[k] * last_[j];
            for (std::size_t i = 0; i < row.x.size(); ++i) dot += row.x[i] * rows_[j].x[i];
            for (std::size_t i = 0; i < j; ++i) dot -= along_[j][i] * along[i] * norms_[i];
            if (j < k) along[j] = dot / norms_[j];
            if (j == k) norms_[k] = dot;
        }
    }

    // False if the numbers got out of hand.
    bool shorten(std::size_t k) {
        Row& row = rows_[k];
        for (std::size_t j = k; j-- > 0;) {
            if (std::abs(along_[k][j]) <= 0.51) continue;
            const double times = std::round(along_[k][j]);
            if (!std::isfinite(times) || std::abs(times) > most_exact) return false;
            for (std::size_t i = 0; i < row.x.size(); ++i) row.x[i] -= times * rows_[j].x[i];
            row.remainder -= static_cast<std::int64_t>(times) * rows_[j].remainder;
            for (std::size_t i = 0; i < j; ++i) along_[k][i] -= times * along_[j][i];
            along_[k][j] -= times;
        }
        last_[k] = static_cast<double>(row.remainder) * weight_;
        return std::ranges::all_of(row.x, [](double element) { return std::abs(element) < most_exact; });
    }

    bool reduce() {
        along_.assign(rows_.size(), std::vector<double>(rows_.size()));
        norms_.assign(rows_.size(), 0);
        last_.assign(rows_.size(), 0);
        for (std::size_t k = 0; k < rows_.size(); --steps_left_) {
            project(k);
            if (steps_left_ == 0 || !shorten(k)) return false;
            if (k > 0 && norms_[k] < (0.98 - along_[k][k - 1] * along_[k][k - 1]) * norms_[k - 1]) {
                std::swap(rows_[k], rows_[k - 1]);
                --k;
            } else {
                ++k;
            }
        }
        return true;
    }

    std::vector<Row> rows_;
    double weight_ = 0;
    std::vector<std::vector<double>> along_;
    std::vector<double> norms_;
    std::vector<double> last_;
    std::size_t steps_left_ = 60'000;
};

}  // namespace

std::vector<int> small_solution(const std::vector<Congruence>& congruences, int most) {
    Lattice lattice(congruences.front().weights.size());
    for (const Congruence& congruence : congruences) {
        if (!lattice.impose(congruence)) return {};
    }
    return lattice.member_within(most);
}

}  // namespace gridjudge::suggested
