// The class NestedInteger, for the solutions that take or return one.
#pragma once

#include "gridjudge/wire.h"

class NestedInteger {
public:
    NestedInteger() = default;
    // NOLINTNEXTLINE(google-explicit-constructor): solutions convert implicitly
    NestedInteger(int value) : is_integer_(true), value_(value) {}

    bool isInteger() const { return is_integer_; }
    // Of a list these are undefined and empty; solutions do rely on the second.
    int getInteger() const { return value_; }
    const std::vector<NestedInteger>& getList() const { return list_; }
    std::vector<NestedInteger>& getList() { return list_; }

    void setInteger(int value) {
        is_integer_ = true;
        value_ = value;
        list_.clear();
    }

    void add(NestedInteger element) {
        is_integer_ = false;
        list_.push_back(std::move(element));
    }

private:
    bool is_integer_ = false;
    int value_ = 0;
    std::vector<NestedInteger> list_;
};

template <>
struct gridjudge::wire::Codec<NestedInteger> {
    static void read(Reader& in, NestedInteger& whole) {
        std::vector<NestedInteger> open(1);
        for (Count left = in.count(); left > 0; --left) {
            const auto cell = in.number<long long>();
            if (cell == open_mark) {
                open.emplace_back();
                continue;
            }
            NestedInteger element = cell == close_mark ? std::move(open.back()) : static_cast<int>(cell);
            if (cell == close_mark) open.pop_back();
            open.back().add(std::move(element));
        }
        whole = std::move(open.front().getList().front());
    }

    static void write(Bytes& out, const NestedInteger& whole) {
        std::vector<long long> cells;
        std::vector<const NestedInteger*> pending{&whole};  // null closes a list
        while (!pending.empty()) {
            const NestedInteger* next = pending.back();
            pending.pop_back();
            cells.push_back(next == nullptr     ? close_mark
                            : next->isInteger() ? next->getInteger()
                                                : open_mark);
            if (cells.back() != open_mark) continue;
            pending.push_back(nullptr);
            for (std::size_t i = next->getList().size(); i > 0; --i)
                pending.push_back(&next->getList()[i - 1]);
        }
        wire::write<std::vector<long long>>(out, cells);
    }
};
