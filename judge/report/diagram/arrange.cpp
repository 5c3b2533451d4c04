#include "report/diagram/arrange.h"

#include <algorithm>
#include <numeric>

namespace gridjudge::report {
namespace {

using Route = Diagram::Edge::Route;

Extent moved(Extent extent, int distance) {
    return {extent.left + distance, extent.right + distance};
}

Extent centred_on(int centre, int width) {
    const Extent extent{0, width};
    return moved(extent, centre - extent.centre());
}

// Pushes subtrees together until their outlines are `gap` apart. Returns the outline around the node's
// centre: what the node takes, then the branch below it, then its children, and so on. `offsets` get each
// child's distance from its parent.
std::vector<Extent> pack_subtree(const Diagram& tree, const std::vector<int>& widths, int gap,
                                 std::size_t node, std::vector<int>& offsets) {
    std::vector<Extent> outline;
    std::vector<Diagram::Edge> branches;
    for (const Diagram::Edge& edge : tree.edges) {
        if (edge.from != node) continue;
        const std::vector<Extent> child = pack_subtree(tree, widths, gap, edge.to, offsets);
        // Two children leave room for the branch to fork between them.
        int offset =
            branches.empty() ? 0 : offsets[branches.back().to] + (edge.route == Route::Right ? 2 : 1) * gap;
        for (std::size_t i = 0; i < std::min(outline.size(), child.size()); ++i)
            offset = std::max(offset, outline[i].right + gap - child[i].left);
        for (std::size_t i = 0; i < child.size(); ++i) {
            if (i == outline.size()) outline.push_back(moved(child[i], offset));
            outline[i].right = child[i].right + offset;
        }
        offsets[edge.to] = offset;
        branches.push_back(edge);
    }
    if (!branches.empty()) {
        const int span = offsets[branches.back().to];
        const Route only = branches.size() == 1 ? branches[0].route : Route::Child;
        const int centre = only == Route::Left ? gap : only == Route::Right ? -gap : span / 2;
        outline.insert(outline.begin(), {std::min(0, centre), std::max(span, centre) + 1});
        for (Extent& level : outline) level = moved(level, -centre);
        for (const Diagram::Edge& edge : branches) offsets[edge.to] -= centre;
    }
    outline.insert(outline.begin(), centred_on(0, widths[node]));
    return outline;
}

std::vector<Extent> arrange_tree(const Diagram& tree, const std::vector<int>& widths, int gap) {
    std::vector<int> offsets(widths.size());
    std::vector<Extent> places(widths.size());
    places[0] = pack_subtree(tree, widths, gap, 0, offsets)[0];
    for (const Diagram::Edge& edge : tree.edges)
        places[edge.to] = centred_on(places[edge.from].centre() + offsets[edge.to], widths[edge.to]);
    return places;
}

std::vector<Extent> arrange_rows(const Diagram& diagram, const std::vector<int>& widths, int gap) {
    std::vector<Extent> places(widths.size());
    for (std::size_t i = 0; i < places.size(); ++i) {
        const bool follows = i > 0 && diagram.nodes[i - 1].row == diagram.nodes[i].row;
        places[i] = moved({0, widths[i]}, follows ? places[i - 1].right + gap : 0);
    }
    const auto move_row_of = [&](std::size_t node, int distance) {
        for (std::size_t i = 0; i < places.size(); ++i) {
            if (diagram.nodes[i].row == diagram.nodes[node].row) places[i] = moved(places[i], distance);
        }
    };
    for (const auto& [from, to, route, heads] : diagram.edges) {
        if (route == Route::Down) move_row_of(to, places[from].centre() - places[to].centre());
        if (route == Route::Up) move_row_of(from, places[to].left - gap - places[from].right);
    }
    return places;
}

}  // namespace

std::vector<Extent> arrange(const Diagram& diagram, const std::vector<int>& widths, int gap) {
    std::vector<Extent> places = diagram.shape == Diagram::Shape::Tree ? arrange_tree(diagram, widths, gap)
                                                                       : arrange_rows(diagram, widths, gap);
    const int least = std::ranges::min(places, {}, &Extent::left).left;
    for (Extent& place : places) place = moved(place, -least);
    return places;
}

std::vector<int> assign_lanes(const std::vector<Extent>& stretches) {
    std::vector<std::size_t> order(stretches.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](std::size_t i) { return stretches[i].right - stretches[i].left; });
    std::vector<int> lanes(stretches.size(), -1);
    for (const std::size_t i : order) {
        int lane = 0;
        for (std::size_t other = 0; other < lanes.size(); ++other) {
            if (stretches[other].left <= stretches[i].right && stretches[i].left <= stretches[other].right)
                lane = std::max(lane, lanes[other] + 1);
        }
        lanes[i] = lane;
    }
    return lanes;
}

}  // namespace gridjudge::report
