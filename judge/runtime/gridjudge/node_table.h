// Linked values cross between the judge and a solution's program as tables of nodes. So a driver, in any
// language, only makes and lists objects: the judge alone knows notations, and what an answer must look like.
//
// A table is a vector<int> of records. A record is its form, its mark, a count, and that many words: one for
// each field, and the rest for a last field that is a list. A link is the number of a record, or no_node.
//
// A case is one table and then the values, in which a linked one is a link. In the answer each linked value
// is a table of all the nodes that it reaches, itself first. A last table begins with the Watched nodes.
#pragma once

#include <span>

#include "gridjudge/wire.h"

namespace gridjudge::wire {

enum class NodeKind : std::uint8_t {
    List,
    Tree,
    Graph,
    RandomList,
    NextTree,
    NaryTree,
    QuadTree,
    MultilevelList,
    Employee,
};

struct NodeField {
    enum class Holds : std::uint8_t { Number, Flag, Link, Numbers, Links };

    std::string_view name;
    Holds holds = Holds::Number;
    bool leads_on = false;  // a node that it leads back to is a cycle

    bool is_list() const { return holds == Holds::Numbers || holds == Holds::Links; }
    bool is_link() const { return holds == Holds::Link || holds == Holds::Links; }
};

// A class that LeetCode defines for solutions. Its constructor takes the fields in this order.
struct NodeForm {
    std::string_view name;  // in a manifest and in messages
    std::string_view class_name;
    std::vector<NodeField> fields;

    const NodeField& field_of_word(std::size_t word) const {
        return fields[word < fields.size() ? word : fields.size() - 1];
    }
};

// Indexed by NodeKind.
inline const std::vector<NodeForm>& node_forms() {
    using enum NodeField::Holds;
    static const std::vector<NodeForm> forms{
        {"list", "ListNode", {{"val"}, {"next", Link, true}}},
        {"tree", "TreeNode", {{"val"}, {"left", Link, true}, {"right", Link, true}}},
        {"graph", "Node", {{"val"}, {"neighbors", Links}}},
        {"random list", "Node", {{"val"}, {"next", Link, true}, {"random", Link}}},
        {"next tree", "Node", {{"val"}, {"left", Link, true}, {"right", Link, true}, {"next", Link, true}}},
        {"n-ary tree", "Node", {{"val"}, {"children", Links, true}}},
        {"quad tree",
         "Node",
         {{"val", Flag},
          {"isLeaf", Flag},
          {"topLeft", Link, true},
          {"topRight", Link, true},
          {"bottomLeft", Link, true},
          {"bottomRight", Link, true}}},
        {"multilevel list", "Node", {{"val"}, {"prev", Link}, {"next", Link, true}, {"child", Link, true}}},
        {"employee", "Employee", {{"id"}, {"importance"}, {"subordinates", Numbers}}},
    };
    return forms;
}

inline const NodeForm& form_of(NodeKind kind) {
    return node_forms()[static_cast<std::size_t>(kind)];
}

class NodeTable {
public:
    int size() const { return static_cast<int>(starts_.size()); }
    NodeKind kind(int node) const { return static_cast<NodeKind>(words_[starts_[node]]); }
    int mark(int node) const { return words_[starts_[node] + 1]; }
    void add_mark(int node, int bits) { words_[starts_[node] + 1] |= bits; }

    // Until the next add().
    std::span<int> operator[](int node) { return {words_.data() + starts_[node] + 3, count(node)}; }
    std::span<const int> operator[](int node) const {
        return {words_.data() + starts_[node] + 3, count(node)};
    }

    // Returns its number.
    int add(NodeKind kind, std::span<const int> words) {
        starts_.push_back(words_.size());
        words_.insert(words_.end(), {static_cast<int>(kind), 0, static_cast<int>(words.size())});
        words_.insert(words_.end(), words.begin(), words.end());
        return size() - 1;
    }

    void clear() {
        words_.clear();
        starts_.clear();
    }

    void write(Bytes& out) const {
        put_count(out, words_.size());
        out.append(reinterpret_cast<const char*>(words_.data()), words_.size() * sizeof(int));
    }

    // Throws Malformed unless each record fits its form, and each link is within the table.
    void read(Reader& in) {
        const std::size_t length = in.count();
        const char* bytes = in.take(length * sizeof(int));
        words_.resize(length);
        if (length > 0) std::memcpy(words_.data(), bytes, length * sizeof(int));
        starts_.clear();
        for (std::size_t at = 0; at < length; at += 3 + count(size() - 1)) {
            starts_.push_back(at);
            if (length - at < 3 || static_cast<std::size_t>(words_[at]) >= node_forms().size() ||
                count(size() - 1) > length - at - 3)
                throw Malformed();
        }
        for (int node = 0; node < size(); ++node) require_sound(node);
    }

private:
    std::size_t count(int node) const { return static_cast<std::size_t>(words_[starts_[node] + 2]); }

    void require_sound(int node) const {
        const NodeForm& form = form_of(kind(node));
        const std::span<const int> words = (*this)[node];
        if (form.fields.back().is_list() ? words.size() + 1 < form.fields.size()
                                         : words.size() != form.fields.size())
            throw Malformed();
        for (std::size_t i = 0; i < words.size(); ++i) {
            if (form.field_of_word(i).is_link() && (words[i] < no_node || words[i] >= size()))
                throw Malformed();
        }
    }

    std::vector<int> words_;
    std::vector<std::size_t> starts_;
};

}  // namespace gridjudge::wire
