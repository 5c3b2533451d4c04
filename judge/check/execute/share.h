// The part of a stage that a solution in a slow language has time for.
#pragma once

#include <cstdint>
#include <vector>

namespace gridjudge {

// Deals out the positions of a batch in such an order that those dealt so far are spread over all of it. The
// order is the same each time. It is no stride, which would meet only some of an enumeration's last cells.
class Share {
public:
    explicit Share(std::size_t batch_size);

    std::size_t size() const { return order_.size(); }
    bool is_exhausted() const { return dealt_ == order_.size(); }
    // In rising order. Their number grows from call to call, but stays within what is likely to fit in the
    // time.
    std::vector<std::uint32_t> next(double seconds_left);
    // That those last dealt took.
    void add_time(double seconds) { seconds_ += seconds; }

private:
    std::vector<std::uint32_t> order_;
    std::size_t dealt_ = 0;
    double seconds_ = 0;
};

}  // namespace gridjudge
