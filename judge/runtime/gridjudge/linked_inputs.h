// The types in which generators, validators and checkers see the rarer linked values. A graph is its
// adjacency lists, and a tree with `next` pointers is a Tree as an input and Levels as an answer.
#pragma once

#include <optional>

#include "gridjudge/wire.h"

namespace gridjudge::v1 {

// These three hold LeetCode's notation, with std::nullopt for null or #.
struct NaryTree {
    static constexpr const char* spelling = "NaryTree";
    std::vector<std::optional<int>> values;
};

struct MultilevelList {
    static constexpr const char* spelling = "MultilevelList";
    std::vector<std::optional<int>> values;
};

struct Levels {
    static constexpr const char* spelling = "Levels";
    std::vector<std::optional<int>> values;
};

// The nodes level by level: a leaf's value, or std::nullopt for a node that has four children.
struct QuadTree {
    static constexpr const char* spelling = "QuadTree";
    std::vector<std::optional<bool>> values;
};

struct RandomList {
    static constexpr const char* spelling = "RandomList";
    struct Node {
        int value = 0;
        std::optional<int> random;  // an index
    };
    std::vector<Node> nodes;
};

// A NestedInteger: a number, or else a list.
struct Nested {
    static constexpr const char* spelling = "NestedInteger";
    std::optional<int> number;
    std::vector<Nested> list;
};

struct Employee {
    static constexpr const char* spelling = "Employee*";
    int id = 0;
    int importance = 0;
    std::vector<int> subordinates;
};

// An answer that is one of the input's nodes: its value or its index, as the manifest's `output` says.
struct Place {
    static constexpr const char* spelling = "Place";
    std::optional<int> node;
};

}  // namespace gridjudge::v1

namespace gridjudge::wire {

template <class Gapped>
struct GappedCodec {
    static void read(Reader& in, Gapped& gapped) {
        gapped.values.assign(in.count(), std::nullopt);
        for (auto& value : gapped.values) {
            if (const auto cell = in.number<long long>(); cell != null_node) value = static_cast<int>(cell);
        }
    }
    static void write(Bytes& out, const Gapped& gapped) {
        std::size_t count = gapped.values.size();
        while (count > 0 && !gapped.values[count - 1]) --count;
        put_count(out, count);
        for (std::size_t i = 0; i < count; ++i)
            put_number<long long>(out, gapped.values[i] ? *gapped.values[i] : null_node);
    }
};

template <>
struct Codec<v1::NaryTree> : GappedCodec<v1::NaryTree> {};
template <>
struct Codec<v1::MultilevelList> : GappedCodec<v1::MultilevelList> {};
template <>
struct Codec<v1::Levels> : GappedCodec<v1::Levels> {};
template <>
struct Codec<v1::QuadTree> : GappedCodec<v1::QuadTree> {};

template <>
struct Codec<v1::RandomList> {
    static void read(Reader& in, v1::RandomList& list) {
        for (Count left = in.count(); left > 0; --left) {
            if (const auto cell = in.number<long long>(); cell >= INT32_MIN) {
                list.nodes.push_back({static_cast<int>(cell), std::nullopt});
            } else {
                list.nodes.back().random = static_cast<int>(cell - first_link_mark);
            }
        }
    }
    static void write(Bytes& out, const v1::RandomList& list) {
        std::vector<long long> cells;
        for (const auto& [value, random] : list.nodes) {
            cells.push_back(value);
            if (random) cells.push_back(*random < 0 ? null_node : first_link_mark + *random);
        }
        wire::write<std::vector<long long>>(out, cells);
    }
};

template <>
struct Codec<v1::Nested> {
    static void read(Reader& in, v1::Nested& nested) {
        in.count();
        fill(in, in.number<long long>(), nested);
    }
    static void write(Bytes& out, const v1::Nested& nested) {
        std::vector<long long> cells;
        flatten(nested, cells);
        wire::write<std::vector<long long>>(out, cells);
    }

private:
    static void fill(Reader& in, long long cell, v1::Nested& nested) {
        if (cell != open_mark) {
            nested.number = static_cast<int>(cell);
            return;
        }
        for (cell = in.number<long long>(); cell != close_mark; cell = in.number<long long>())
            fill(in, cell, nested.list.emplace_back());
    }
    static void flatten(const v1::Nested& nested, std::vector<long long>& cells) {
        cells.push_back(nested.number ? *nested.number : open_mark);
        if (nested.number) return;
        for (const v1::Nested& element : nested.list) flatten(element, cells);
        cells.push_back(close_mark);
    }
};

template <>
struct Codec<v1::Employee> {
    static void read(Reader& in, v1::Employee& employee) {
        std::vector<int> row;
        wire::read<std::vector<int>>(in, row);
        employee = {row.at(0), row.at(1), {row.begin() + 2, row.end()}};
    }
    static void write(Bytes& out, const v1::Employee& employee) {
        put_count(out, 2 + employee.subordinates.size());
        for (const int number : {employee.id, employee.importance}) put_number(out, number);
        for (const int number : employee.subordinates) put_number(out, number);
    }
};

template <>
struct Codec<v1::Place> {
    static void read(Reader& in, v1::Place& place) {
        if (const auto cell = in.number<long long>(); cell != null_node) place.node = static_cast<int>(cell);
    }
};

}  // namespace gridjudge::wire
