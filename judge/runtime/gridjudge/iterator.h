// The class Iterator, for the solutions that see a vector only through it.
#pragma once

#include <memory>
#include <stdexcept>
#include <vector>

class Iterator {
public:
    // NOLINTNEXTLINE(google-explicit-constructor): solutions convert implicitly
    Iterator(const std::vector<int>& nums) : all_(std::make_shared<std::vector<int>>(nums)) {}

    bool hasNext() const { return position_ < all_->size(); }

    int next() {
        if (position_ == all_->size())
            throw std::out_of_range("Iterator::next() was called after the last element");
        return (*all_)[position_++];
    }

private:
    std::shared_ptr<const std::vector<int>> all_;
    std::size_t position_ = 0;
};
