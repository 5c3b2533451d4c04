// The precompiled header of every program that the judge builds.
#pragma once

#ifdef GRIDJUDGE_CHECKED
#include "gridjudge/checked_vectors.h"
GRIDJUDGE_CHECKED_VECTORS(extern template)
#endif

#include <bits/stdc++.h>

#include <cassert>

#include "gridjudge/driver.h"

// Never called. Using the containers that most solutions use puts their instantiations into the precompiled
// header, so that no solution waits for them.
namespace gridjudge::driver {

template <class T>
std::size_t use_argument() {
    const Argument<void (*)(T&), 0, T> argument{};
    return argument.size();
}

template <class T>
std::size_t use_containers() {
    std::vector<T> row(use_argument<std::vector<T>>());
    std::vector<std::vector<T>> grid(use_argument<std::vector<std::vector<T>>>(), std::vector<T>(1, T{}));
    grid.assign(1, row);
    grid.resize(2, row);
    grid = std::vector<std::vector<T>>{row, {T{}}};
    grid.push_back(row);
    row.assign(1, T{});
    row.resize(2);
    row.resize(3, T{});
    row.push_back(grid[0][0]);
    row.push_back(T{});
    row = grid.back();
    return row.size();
}

template <class T>
std::size_t use_queues() {
    const T element{};
    std::queue<T> queue;
    queue.push(element);
    queue.push(T{});
    queue.pop();
    std::stack<T> stack;
    stack.push(queue.front());
    stack.pop();
    return queue.size() + stack.size();
}

inline std::size_t use_common_templates() {
    std::vector<int> numbers;
    std::sort(numbers.begin(), numbers.end());
    std::unordered_map<int, int> counts;
    std::unordered_set<int> seen;
    seen.insert(counts[0]);
    return use_containers<bool>() + use_containers<char>() + use_containers<int>() +
           use_containers<std::string>() + use_containers<std::pair<int, int>>() + use_queues<int>() +
           use_queues<std::pair<int, int>>();
}

}  // namespace gridjudge::driver
