// From what a program answers with tables of nodes to the answer that is compared, in the judge and in a
// reproduction alike.
#pragma once

#include "gridjudge/answers.h"
#include "gridjudge/node_notations.h"

namespace gridjudge::wire {

// In a layout, a table of nodes of this kind.
inline char table_form(NodeKind kind) {
    return static_cast<char>('A' + static_cast<int>(kind));
}

// What a problem makes of the nodes that a solution returns.
struct NodeDemands {
    enum class Answer : std::uint8_t {
        Structure,
        Copy,   // a structure that has none of the Tracked nodes
        Value,  // of one node of the structure `owner`, or null
        Index,  // likewise
    };

    std::string layout;
    Answer answer = Answer::Structure;
    int owner = 0;
    std::vector<std::string> names;  // of each owner
};

// Keeps its memory from one case to the next.
class NodeAnswers {
public:
    explicit NodeAnswers(NodeDemands demands) : demands_(std::move(demands)) {}

    // Appends the answer to `out`. Throws BadNodes, HugeNodes or Malformed.
    void translate(std::string_view input, std::string_view answer, Bytes& out) {
        input_ = input;
        given_.clear();
        Reader in(answer);
        std::exception_ptr fault;
        copy({demands_.layout}, in, out, fault);
        // Harm to the input is the likelier cause of anything else that is wrong.
        require_unchanged(in);
        if (fault) std::rethrow_exception(fault);
    }

private:
    // The case's own table, which few problems need.
    const NodeTable& given(int needed_node) {
        if (Reader in(input_); given_.size() == 0) given_.read(in);
        if (needed_node < 0 || needed_node >= given_.size()) throw Malformed();
        return given_;
    }

    int owner_of(int node) { return given(node).mark(node) >> owner_shift; }
    std::string quoted_name(int owner) const { return "`" + demands_.names.at(owner) + "`"; }

    void copy(Layout layout, Reader& in, Bytes& out, std::exception_ptr& fault) {
        const Form form = layout.form();
        if (const auto kind = static_cast<std::size_t>(layout.forms[0] - 'A'); kind < node_forms().size()) {
            nodes_.read(in);
            try {
                if (!fault) write_nodes(static_cast<NodeKind>(kind), out);
            } catch (const BadNodes&) {
                fault = std::current_exception();
            }
        } else if (layout.is_sequence() || form == Form::Calls) {
            const Count count = in.count();
            put_count(out, count);
            for (Count i = 0; i < count; ++i) {
                const Count method = form == Form::Calls ? in.number<Count>() : 0;
                if (form == Form::Calls) put_count(out, method);
                copy(form == Form::Calls ? layout.result_of(method) : layout.element(), in, out, fault);
            }
        } else {
            out.append(in.take(width_of(form)), width_of(form));
        }
    }

    void write_nodes(NodeKind kind, Bytes& out) {
        using enum NodeDemands::Answer;
        if (demands_.answer == Value || demands_.answer == Index) return put_number(out, place());
        for (int node = 0; demands_.answer == Copy && node < nodes_.size(); ++node) {
            const int origin = nodes_.mark(node);
            if (origin == no_node) continue;
            throw BadNodes("the result shares " + node_name(given(origin), origin) + " with " +
                           quoted_name(owner_of(origin)) + "; every node of it must be a new one");
        }
        write_notation(kind, nodes_, out);
    }

    long long place() {
        if (nodes_.size() == 0) return null_node;
        const int node = nodes_.mark(0);
        if (node == no_node) {
            throw BadNodes("returned a new node with the value " + std::to_string(nodes_[0][0]) +
                           ", not one of the nodes of " + quoted_name(demands_.owner));
        }
        if (owner_of(node) != demands_.owner) {
            throw BadNodes("returned " + node_name(given_, node) + " of " + quoted_name(owner_of(node)) +
                           ", which is not in " + quoted_name(demands_.owner));
        }
        int index = 0;
        for (int other = 0; other < given_.size(); ++other) {
            index += other < node && owner_of(other) == demands_.owner ? 1 : 0;
            if (demands_.answer == NodeDemands::Answer::Value && other != node &&
                (given_.mark(other) & Junction) != 0 && given_[other][0] == given_[node][0]) {
                throw BadNodes("returned a node with the value " + std::to_string(given_[node][0]) +
                               ", but not the one where the lists join");
            }
        }
        return demands_.answer == NodeDemands::Answer::Index ? index : given_[node][0];
    }

    void require_unchanged(Reader& in) {
        nodes_.read(in);
        for (int node = 0; node < nodes_.size(); ++node) {
            const int origin = nodes_.mark(node);
            if (origin == no_node || (given(origin).mark(origin) & Watched) == 0) return;
            const NodeForm& form = form_of(given_.kind(origin));
            const std::span<const int> before = given_[origin];
            const std::span<const int> after = nodes_[node];
            const auto is_same = [&](std::size_t word) {
                if (word >= before.size() || word >= after.size()) return false;
                if (!form.field_of_word(word).is_link() || before[word] == no_node || after[word] == no_node)
                    return before[word] == after[word];
                return before[word] == nodes_.mark(after[word]);
            };
            for (std::size_t word = 0; word < std::max(before.size(), after.size()); ++word) {
                if (is_same(word)) continue;
                throw BadNodes("changed `" + std::string(form.field_of_word(word).name) + "` of " +
                               node_name(given_, origin) + ", but " + quoted_name(owner_of(origin)) +
                               " must be left as it was");
            }
        }
    }

    NodeDemands demands_;
    std::string_view input_;
    NodeTable given_;
    NodeTable nodes_;
};

}  // namespace gridjudge::wire
