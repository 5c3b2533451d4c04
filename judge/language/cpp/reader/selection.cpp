#include "language/cpp/reader/selection.h"

#include <algorithm>
#include <set>

#include "language/cpp/reader/usage.h"

namespace gridjudge::scanner {
namespace {

// The items that the author would paste into LeetCode, or none if that is not plain to see.
std::vector<std::size_t> pasted_items(const Outline& outline, const Viewpoint& viewpoint) {
    const Preprocessed& program = outline.program;
    const Item& own = outline.items[viewpoint.root];
    const std::size_t region = own.region;
    if (program.layout == Layout::Markdown || (program.layout == Layout::Marked && region == 0)) return {};
    if (program.layout == Layout::Plain && program.lacks_header) return {};
    for (const std::size_t rival : viewpoint.rivals) {
        if (outline.items[rival].region == region) return {};
    }
    std::vector<std::size_t> pasted;
    for (std::size_t number = 0; number < outline.items.size(); ++number) {
        const Item& item = outline.items[number];
        if (item.region != region || item.file != 0) continue;
        // Such as the answer to another problem, or the same one in another language.
        const bool is_namesake = number != viewpoint.root && item.form == Form::Class &&
                                 text_at(item.head, 1) == own.name && item.scope == own.scope &&
                                 (item.defines || !item.bases.empty());
        if (item.is_main() || item.form == Form::Test || is_namesake) return {};
        pasted.push_back(number);
    }
    return pasted;
}

// One macro can make several items; its piece stays if any of them does.
std::vector<bool> wanted_pieces(const Outline& outline, const std::vector<bool>& kept) {
    const Preprocessed& program = outline.program;
    std::vector<bool> wanted(program.pieces.size(), true);
    std::set<std::size_t> idle_regions;
    for (const bool keeping : {false, true}) {
        std::size_t piece = 0;
        for (std::size_t number = 0; number < kept.size(); ++number) {
            const Item& item = outline.items[number];
            if (kept[number] != keeping) continue;
            piece = std::max(piece, program.origins[item.begin].first);
            for (; piece <= program.origins[item.end - 1].last; ++piece) {
                wanted[piece] = keeping || program.pieces[piece].directive;
            }
            if (keeping) {
                idle_regions.erase(item.region);
            } else {
                idle_regions.insert(item.region);
            }
        }
    }
    for (const Item& item : outline.items) {
        for (const Declaration& test : item.self_tests) {
            if (program.origins[test.begin].first == program.origins[test.begin - 1].first)
                continue;  // from a macro
            for (std::size_t piece = program.origins[test.begin].first;
                 piece <= program.origins[test.end - 1].last; ++piece) {
                wanted[piece] = program.pieces[piece].directive;
            }
        }
    }
    for (std::size_t piece = 0; program.layout == Layout::Markdown && piece < wanted.size(); ++piece) {
        if (idle_regions.contains(program.pieces[piece].region)) wanted[piece] = false;
    }
    return wanted;
}

// One in a namespace that the solution does not use leaves the global name free.
std::string own_node(const Outline& outline, std::string_view name, const std::vector<bool>& used,
                     const std::vector<bool>& kept) {
    std::string found;
    for (const std::size_t number : outline.declaring(name)) {
        const Item& item = outline.items[number];
        if (!item.defines || !kept[number]) continue;
        if (used[number] || (item.scope == 0 && found.empty())) found = outline.qualified(item.scope, name);
    }
    return found;
}

// A file that is also run at home has stand-ins for these, which must give way to the judge's.
std::vector<std::string> provided_names(const Harness& harness) {
    std::vector<std::string> names;
    for (const Provided& one : harness.wiring().provided)
        names.push_back(one.class_name.empty() ? one.signature.name : one.class_name);
    if (!harness.wiring().iterators.empty()) names.emplace_back("Iterator");
    if (harness.holds(Kind::Nested)) names.emplace_back("NestedInteger");
    return names;
}

}  // namespace

Unit select_unit(const Outline& outline, const Viewpoint& viewpoint, const Harness& harness) {
    const std::vector<bool> used = find_used(outline, viewpoint);
    const std::vector<std::size_t> pasted = pasted_items(outline, viewpoint);
    std::vector<bool> kept = pasted.empty() ? used : find_used(outline, viewpoint, pasted);
    for (const std::string& name : provided_names(harness)) {
        for (const std::size_t number : outline.declaring(name)) {
            const Item& item = outline.items[number];
            if (item.scope != 0 || number == viewpoint.root) continue;
            kept[number] = false;
            for (const std::size_t member : item.outliers) kept[member] = false;
        }
    }
    Unit unit = outline.program.write(wanted_pieces(outline, kept));
    for (const wire::NodeForm& form : wire::node_forms()) {
        if (std::string own = own_node(outline, form.class_name, used, kept); !own.empty())
            unit.own_nodes[std::string(form.class_name)] = std::move(own);
    }
    unit.remarks = outline.program.remarks;
    return unit;
}

}  // namespace gridjudge::scanner
