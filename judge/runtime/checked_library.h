// Compiled alone, optimised and with the sanitizers, and linked before the rest of a checked build, whose own
// unoptimised copies of the standard functions that are called here it replaces. They make the same checks,
// and most solutions spend more time in them than in their own lines. None calls anything that a solution may
// overload: the standard comparison of pairs is here, but no sort or heap of pairs.
#pragma once

#include "gridjudge/checked_vectors.h"

#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

GRIDJUDGE_CHECKED_VECTORS(template)

// Nothing is inlined into an unoptimised function, so each function that it calls is compiled whole.
#ifdef __clang__
#define GRIDJUDGE_KEEPS_CALLEES [[clang::optnone]]
#else
#define GRIDJUDGE_KEEPS_CALLEES [[gnu::optimize("O0")]]
#endif

namespace gridjudge::driver {

template <class... T>
GRIDJUDGE_KEEPS_CALLEES void use(T&&... /*values*/) {}

template <class Sequence>
GRIDJUDGE_KEEPS_CALLEES void access(Sequence& sequence, const Sequence& constant) {
    use(sequence[0], constant[0], sequence.back(), sequence.size(), sequence.empty());
    for (auto&& element : sequence) use(element);
    for (auto&& element : constant) use(element);
}

template <class Number>
GRIDJUDGE_KEEPS_CALLEES void compare(Number& first, Number& second) {
    use(std::min(first, second), std::max(first, second));
    std::swap(first, second);
}

template <class Compound>
GRIDJUDGE_KEEPS_CALLEES void compare_whole(Compound& first, Compound& second) {
    use(first < second, first == second);
    std::swap(first, second);
}

template <class Sequence>
GRIDJUDGE_KEEPS_CALLEES void change(Sequence& sequence, typename Sequence::value_type element) {
    Sequence copy = sequence;
    const Sequence moved = std::move(copy);
    sequence.push_back(element);
    sequence.push_back({});
    sequence.pop_back();
    std::sort(sequence.begin(), sequence.end());
}

template <class Table>
GRIDJUDGE_KEEPS_CALLEES void look_up(Table& table, const typename Table::key_type& key) {
    use(table.count(key), table.find(key) == table.end(), table.erase(key));
    if constexpr (requires { table[key]; }) {
        use(table[key], table[{}]);
    } else {
        use(table.insert(key), table.insert(typename Table::key_type{}));
    }
}

template <class Heap>
GRIDJUDGE_KEEPS_CALLEES void cycle(Heap& heap) {
    heap.push(heap.top());
    heap.push({});
    heap.pop();
}

template <class... Element>
GRIDJUDGE_KEEPS_CALLEES void use_vectors() {
    use(&access<std::vector<Element>>...);
}

template <class... Table>
GRIDJUDGE_KEEPS_CALLEES void use_tables() {
    use(&look_up<Table>...);
}

[[gnu::used]] GRIDJUDGE_KEEPS_CALLEES inline void use_library() {
    use(&access<std::string>, &change<std::string>, &change<std::vector<int>>, &compare<int>,
        &compare<long long>, &compare_whole<std::vector<int>>, &compare_whole<std::pair<int, int>>);
    use(&cycle<std::priority_queue<int>>,
        &cycle<std::priority_queue<int, std::vector<int>, std::greater<int>>>);
    use_vectors<bool, char, int, long long, std::string, std::pair<int, int>, std::vector<bool>,
                std::vector<char>, std::vector<int>, std::vector<long long>>();
    use_tables<std::set<int>, std::map<int, int>, std::unordered_set<int>, std::unordered_map<int, int>>();
}

}  // namespace gridjudge::driver
