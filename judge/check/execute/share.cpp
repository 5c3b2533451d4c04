#include "check/execute/share.h"

#include <algorithm>
#include <numeric>

#include "gridjudge/random.h"

namespace gridjudge {

Share::Share(std::size_t batch_size) : order_(batch_size) {
    std::iota(order_.begin(), order_.end(), 0U);
    Random(0, batch_size).shuffle(order_);
}

std::vector<std::uint32_t> Share::next(double seconds_left) {
    constexpr double most_growth = 8;
    const double growth = seconds_ > 0 ? std::clamp(seconds_left / seconds_, 0.0, most_growth) : most_growth;
    const std::size_t wanted =
        dealt_ == 0 ? 2 : static_cast<std::size_t>(static_cast<double>(dealt_) * growth) + 1;
    const auto first = order_.begin() + static_cast<std::ptrdiff_t>(dealt_);
    const std::size_t count = std::min(wanted, order_.size() - dealt_);
    std::vector<std::uint32_t> positions(first, first + static_cast<std::ptrdiff_t>(count));
    dealt_ += count;
    std::ranges::sort(positions);
    return positions;
}

}  // namespace gridjudge
