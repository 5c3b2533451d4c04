// The parts of packing and checking that need not be compiled with each solution.
#include <cstdio>
#include <cstdlib>
#include <unordered_map>

#include "gridjudge/driver.h"
#include "state.h"

namespace gridjudge::wire {
GRIDJUDGE_COMMON_CODECS()
}

namespace gridjudge::driver {
namespace {

// Subtrees may be shared, as memoised solutions share them; only a node below itself is a cycle.
bool has_cycle(const void* root, const NodeAccess& access) {
    std::unordered_map<const void*, bool> on_path;
    std::vector<std::pair<const void*, bool>> steps{{root, true}};
    while (!steps.empty()) {
        const auto [node, entering] = steps.back();
        steps.pop_back();
        if (node == nullptr) continue;
        const auto [entry, is_new] = on_path.try_emplace(node, true);
        if (!entering) {
            entry->second = false;
        } else if (is_new) {
            steps.insert(steps.end(),
                         {{node, false}, {access.first(node), true}, {access.second(node), true}});
        } else if (entry->second) {
            return true;
        }
    }
    return false;
}

}  // namespace

void bad_answer(const char* what) {
    stop(wire::Stop::BadAnswer, what);
}

void require_length(long long returned, std::size_t size) {
    if (returned >= 0 && static_cast<std::size_t>(returned) <= size) return;
    char text[100];
    std::snprintf(text, sizeof text, "returned the length %lld, but the array has %zu elements", returned,
                  size);
    bad_answer(text);
}

[[noreturn]] void bad_bit_index(std::size_t index, std::size_t size) {
    std::fprintf(stderr, "runtime error: index %td is out of range for a vector<bool> of size %zu\n",
                 static_cast<std::ptrdiff_t>(index), size);
    std::abort();
}

void write_list(wire::Bytes& out, const void* head, const NodeAccess& access) {
    std::vector<int> values;
    const void* landmark = nullptr;  // moves at each power of two, so a cycle comes round to it
    for (const void* node = head; node != nullptr; node = access.first(node)) {
        if (node == landmark) bad_answer("the returned list has a cycle");
        values.push_back(access.value(node));
        if ((values.size() & (values.size() - 1)) == 0) landmark = node;
    }
    wire::write<std::vector<int>>(out, values);
}

void write_tree(wire::Bytes& out, const void* root, const NodeAccess& access) {
    if (has_cycle(root, access)) bad_answer("the returned tree has a cycle");
    std::vector<const void*> nodes{root};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (const void* node = nodes[i]) nodes.insert(nodes.end(), {access.first(node), access.second(node)});
        if (nodes.size() > wire::output_capacity / 32) stop(wire::Stop::HugeAnswer);
    }
    while (!nodes.empty() && nodes.back() == nullptr) nodes.pop_back();
    wire::put_count(out, nodes.size());
    for (const void* node : nodes)
        wire::put_number(out, node != nullptr ? access.value(node) : wire::null_node);
}

}  // namespace gridjudge::driver
