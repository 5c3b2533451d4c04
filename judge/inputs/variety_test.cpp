// Inputs that obey the rules are not enough: those on which solutions go wrong must be among them.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "inputs/input_space.h"
#include "problem/test_problem.h"
#include "rules/binary_tree.h"
#include "value/literal.h"

namespace gridjudge {
namespace {

using Arguments = std::vector<Value>;
using Feature = std::function<bool(const Arguments&)>;

// The inputs of a problem whose examples all have rows of one length.
class Sampler {
public:
    Sampler(const char* signature, const char* rules) : problem_(problem_with_rules(signature, rules)) {
        for (const Assumption& assumption : space_.assumptions()) ADD_FAILURE() << assumption.text;
    }

    std::vector<Arguments> drawn(int size) const {
        return unpacked(space_.draw({"default"}, 1, 0, 400, size));
    }

    std::vector<Arguments> worst() const {
        Frames all;
        for (const Generator& generator : space_.generators()) {
            if (generator.kind == GeneratorKind::WorstCase)
                all.append(space_.draw(generator, 1, 0, generator.large_draws, space_.max_size()));
        }
        return unpacked(all);
    }

    std::set<std::string> enumerated() const {
        std::set<std::string> texts;
        for (const Enumeration& some :
             space_.enumerate({"small", GeneratorKind::Enumeration}, space_.max_size())) {
            for (std::size_t i = 0; i < some.inputs.size(); ++i) texts.insert(text_of(some.inputs[i]));
        }
        return texts;
    }

    // From the last of the inputs of this size that have the feature, and by steps alone.
    Arguments shrunk(int size, const Feature& fails) const {
        Value start;
        for (const Arguments& input : drawn(size)) {
            if (fails(input) && element_count(problem_.input, {.items = input}) >=
                                    (start.items.empty() ? 0 : element_count(problem_.input, start)))
                start.items = input;
        }
        if (start.items.empty()) throw std::logic_error("no drawn input has the feature");
        const auto first_failing = [&](const Frames& candidates) -> std::optional<std::size_t> {
            const std::vector<Arguments> inputs = unpacked(candidates);
            const auto found = std::ranges::find_if(inputs, fails);
            return found == inputs.end() ? std::nullopt : std::optional<std::size_t>(found - inputs.begin());
        };
        const wire::Bytes least = space_.shrink(pack(problem_.input, start), first_failing, {.seconds = 30});
        return unpack(problem_.input, least).items;
    }

private:
    std::string text_of(std::string_view input) const {
        std::string text = format_literal(problem_.input, unpack(problem_.input, input));
        std::erase(text, ' ');
        return text;
    }

    std::vector<Arguments> unpacked(const Frames& inputs) const {
        std::vector<Arguments> all;
        all.reserve(inputs.size());
        for (std::size_t i = 0; i < inputs.size(); ++i)
            all.push_back(unpack(problem_.input, inputs[i]).items);
        return all;
    }

    Problem problem_;
    InputSpace space_{problem_, problem_.constraints, default_ranges(problem_, "", true), {}};
};

std::ptrdiff_t how_often(const std::vector<Arguments>& inputs, const Feature& feature) {
    return std::ranges::count_if(inputs, feature);
}

TEST(Variety, AdjacencyListsRangeFromNoNodeToLongUnevenRows) {
    const Sampler graphs("int f(vector<vector<int>>& g)",
                         "0 <= g.length <= 100; connected(g, adjacency, 1); no_loops(g, adjacency, 1); "
                         "no_repeated_edges(g, adjacency, 1)");
    EXPECT_THAT(graphs.enumerated(), testing::IsSupersetOf({"[[]]", "[[[]]]", "[[[2],[1,3],[2]]]"}));
    for (const std::size_t nodes : {0, 1})
        EXPECT_GE(how_often(graphs.drawn(5), [&](auto& in) { return in[0].size() == nodes; }), 20);
    const auto is_star = [](auto& in) { return in[0].items[0].size() == 99 && in[0].items[1].size() == 1; };
    EXPECT_GE(how_often(graphs.worst(), is_star), 1);
    const auto has_fork = [](auto& in) {
        return std::ranges::any_of(in[0].items, [](const Value& row) { return row.size() >= 3; });
    };
    EXPECT_EQ(graphs.shrunk(40, has_fork)[0].size(), 4U);
}

TEST(Variety, ListsJoinAnywhereOrNotAtAll) {
    const Sampler lists("int f(int v, ListNode* a, ListNode* b, int i, int j)",
                        "1 <= a.length, b.length <= 3000; 1 <= a[*], b[*] <= 10^5; joined(a, i, b, j, v)");
    const Feature alike_before = [](auto& in) {
        return in[0].scalar != 0 && in[3].scalar > 0 && in[4].scalar > 0 &&
               in[1].cells[in[3].scalar - 1] == in[2].cells[in[4].scalar - 1];
    };
    const std::vector<Feature> features{
        [](auto& in) { return in[0].scalar == 0; },
        [](auto& in) { return in[3].scalar == 0 && in[4].scalar == 0; },
        [](auto& in) { return in[3].scalar == 0 && in[4].scalar > 20; },
        [](auto& in) { return in[4].scalar == 0 && in[3].scalar > 20; },
        [](auto& in) { return in[3].scalar > 20 && in[3].scalar + 1 == std::ssize(in[1].cells); },
        alike_before};
    const std::vector<Arguments> drawn = lists.drawn(60);
    const std::vector<Arguments> worst = lists.worst();
    for (std::size_t i = 0; i < features.size(); ++i) {
        EXPECT_GE(how_often(drawn, features[i]), 8) << i;
        EXPECT_GE(how_often(worst, features[i]), 1) << i;
    }
    EXPECT_THAT(lists.enumerated(), testing::IsSupersetOf({"[0,[1],[1],1,1]", "[2,[1,2],[1,1,2],1,2]"}));
    const Arguments least = lists.shrunk(60, alike_before);
    EXPECT_THAT(least[1].cells, testing::ElementsAre(testing::Le(2), testing::Le(2)));
    EXPECT_EQ(least[2].cells, least[1].cells);
}

TEST(Variety, HierarchiesAreChainsStarsAndForests) {
    const Sampler staff("int f(vector<vector<int>>& g, int id)",
                        "1 <= g.length <= 2000; 1 <= g[*][0] <= 2000; -100 <= g[*][1] <= 100; hierarchy(g); "
                        "occurs(id, g[*][0])");
    // How many levels there are from `id` down, and how many rows on them.
    const auto extent = [](const Arguments& in) {
        std::map<Cell, std::span<const Cell>> children;
        for (const Value& row : in[0].items) children[row.cells[0]] = std::span(row.cells).subspan(2);
        std::vector<std::pair<Cell, int>> queue{{in[1].scalar, 1}};
        for (std::size_t i = 0; i < queue.size(); ++i) {
            for (const Cell child : children[queue[i].first]) queue.emplace_back(child, queue[i].second + 1);
        }
        return std::pair(queue.back().second, static_cast<int>(queue.size()));
    };
    const std::vector<Arguments> worst = staff.worst();
    for (const int levels : {2, 2000})
        EXPECT_GE(how_often(worst, [&](auto& in) { return extent(in) == std::pair(levels, 2000); }), 2);
    EXPECT_GE(how_often(worst, [&](auto& in) { return extent(in).first > 5 && extent(in).first < 50; }), 1);
    EXPECT_THAT(staff.enumerated(), testing::IsSupersetOf({"[[[1,0]],1]", "[[[3,0,2],[2,1,1],[1,0]],3]"}));
    const Arguments least = staff.shrunk(60, [&](auto& in) { return extent(in).first >= 3; });
    ASSERT_EQ(least[0].size(), 3U);
    for (const Value& row : least[0].items) EXPECT_THAT(row.cells, testing::Each(testing::Le(4)));
}

TEST(Variety, NestedListsAreDeepFlatOrOneNumber) {
    const Sampler lists("int f(string s)", "1 <= s.length <= 5 * 10^4; nested_list(s, -10^6..10^6)");
    const auto text = [](const Arguments& in) { return std::string(in[0].cells.begin(), in[0].cells.end()); };
    const std::vector<Arguments> worst = lists.worst();
    for (const int opened : {1, 25'000})
        EXPECT_GE(how_often(worst, [&](auto& in) { return std::ranges::count(text(in), '[') == opened; }), 1);
    EXPECT_GE(how_often(lists.drawn(12), [&](auto& in) { return text(in)[0] == '-'; }), 8);
    EXPECT_THAT(lists.enumerated(), testing::IsSupersetOf({R"(["-1"])", R"(["[]"])", R"(["[[],10]"])"}));
    EXPECT_GE(
        how_often(lists.drawn(200), [&](auto& in) { return text(in).find("]]]],") != std::string::npos; }),
        8);
    const auto follows_empty = [&](auto& in) { return text(in).find("[],-") != std::string::npos; };
    EXPECT_EQ(text(lists.shrunk(200, follows_empty)).size(), 7U);
}

TEST(Variety, BoxesAreTinyInSmallInputsAndReachTheirLimitsInLargeOnes) {
    const Sampler boxes("int f(vector<vector<int>>& g)",
                        "1 <= g.length <= 100; -10^9 <= g[i][0] < g[i][2] <= 10^9; "
                        "-10^9 <= g[i][1] < g[i][3] <= 10^9; g[i][2] - g[i][0] <= 2000; "
                        "g[i][3] - g[i][1] <= 2000; disjoint(g, boxes)");
    const auto reach = [](const Arguments& in) {
        Cell farthest = 0;
        for (const Value& row : in[0].items) {
            for (const Cell cell : row.cells) farthest = std::max(farthest, std::abs(cell));
        }
        return farthest;
    };
    EXPECT_GE(how_often(boxes.drawn(4), [&](auto& in) { return reach(in) <= 20; }), 300);
    const auto is_largest = [&](const Arguments& in) {
        const std::vector<Cell>& box = in[0].items[0].cells;
        return in[0].size() == 100 && box[2] - box[0] == 2000 && box[3] - box[1] == 2000 && reach(in) > 9e8;
    };
    EXPECT_GE(how_often(boxes.worst(), is_largest), 2);
    EXPECT_LE(reach(boxes.shrunk(60, [](auto& in) { return in[0].size() >= 2; })), 3);
}

TEST(Variety, TwoNodesOfATreeAreDeepOrMetLast) {
    for (const std::string order : {"unique(t)", "unique(t); bst(t)"}) {
        const Sampler trees(
            "int f(TreeNode* t, int p, int q)",
            ("2 <= t.length <= 3000; -10^9 <= t[*] <= 10^9; occurs(p, t); occurs(q, t); p != q; " + order)
                .c_str());
        // Of p or q, in level order.
        const auto node_of = [](const Arguments& in, std::size_t which) {
            std::vector<Cell> values = in[0].cells;
            std::erase_if(values, [](Cell cell) { return is_gap(Type::of(Kind::Tree), cell); });
            return static_cast<std::size_t>(std::ranges::find(values, in[which].scalar) - values.begin());
        };
        const auto are_deepest = [&](auto& in) { return node_of(in, 1) + node_of(in, 2) == 2998 + 2999; };
        const auto ends_the_search = [&](const Arguments& in) {
            const auto children = children_of(in[0]);
            std::size_t last = 0;
            while (children[last] != std::array{no_child, no_child})
                last = children[last][children[last][1] != no_child ? 1 : 0];
            return !are_deepest(in) && (last == node_of(in, 1) || last == node_of(in, 2));
        };
        const std::vector<Arguments> worst = trees.worst();
        EXPECT_GE(how_often(worst, are_deepest), 5) << order;
        EXPECT_GE(how_often(worst, ends_the_search), 1) << order;
        // Each shape with each pair of its nodes, up to five nodes.
        if (order != "unique(t)") {
            EXPECT_EQ(trees.enumerated().size(), 2U * 2 + 5 * 6 + 14 * 12 + 42 * 20);
        }
        const auto below_the_root = [&](auto& in) { return node_of(in, 1) > 0 && node_of(in, 2) > 0; };
        const Arguments least = trees.shrunk(60, below_the_root);
        EXPECT_EQ(children_of(least[0]).size(), 3U) << order;
        EXPECT_THAT(least[0].cells, testing::Each(testing::Le(3))) << order;
    }
}

TEST(Variety, APositionIsOftenAtEitherEnd) {
    const Sampler lists("int f(ListNode* h, int k)",
                        "0 <= h.length <= 1000; 0 <= h[*] <= 99; -1 <= k < h.length");
    for (const Cell position : {-1, 0, 999}) {
        const auto is_there = [&](auto& in) { return in[0].size() == 1000 && in[1].scalar == position; };
        EXPECT_GE(how_often(lists.worst(), is_there), 1) << position;
        EXPECT_GE(how_often(lists.drawn(1000), is_there), 10) << position;
    }
    EXPECT_EQ(lists.shrunk(60, [](auto& in) { return in[1].scalar > 0; })[0].size(), 2U);

    const Sampler numbers("int f(int n, int k)", "1 <= k <= n <= 2^31 - 1");
    for (const Cell position : {1, 1610612736, INT32_MAX}) {
        const auto is_there = [&](auto& in) { return in[0].scalar == INT32_MAX && in[1].scalar == position; };
        EXPECT_GE(how_often(numbers.worst(), is_there), 1) << position;
    }
    EXPECT_EQ(numbers.shrunk(INT32_MAX, [](auto& in) { return in[1].scalar > 2; })[0].scalar, 3);
}

TEST(Variety, ANodeThatMayNotBeTheLastIsTheOneBeforeIt) {
    const Sampler lists("int f(ListNode* h, int k)",
                        "2 <= h.length <= 1000; -1000 <= h[*] <= 1000; unique(h); occurs(k, h); "
                        "k != h[h.length - 1]");
    for (const std::size_t index : {0, 998})
        EXPECT_GE(
            how_often(lists.worst(),
                      [&](auto& in) { return index < in[0].size() && in[0].cells[index] == in[1].scalar; }),
            1);
    EXPECT_EQ(lists.shrunk(60, [](auto& in) { return in[0].cells[0] != in[1].scalar; })[0].size(), 3U);
}

TEST(Variety, ASquareWhoseSideIsOneOfAFewHasEachOfThem) {
    const Sampler grids("int f(vector<vector<int>>& g)",
                        "n == g.length == g[*].length; g.length in {1, 2, 4, 8, 16, 32, 64}; g in {0, 1}");
    const std::vector<Arguments> drawn = grids.drawn(64);
    for (std::size_t side = 1; side <= 64; side *= 2)
        EXPECT_GE(how_often(drawn, [&](auto& in) { return in[0].size() == side; }), 10) << side;
    EXPECT_EQ(grids.enumerated().size(), 2U + 16U + 65536U);
    const auto is_mixed = [](const Arguments& in) {
        return std::ranges::any_of(in[0].items, [&](const Value& row) { return row != in[0].items[0]; });
    };
    EXPECT_EQ(grids.shrunk(64, is_mixed)[0].size(), 2U);
}

TEST(Variety, ATargetIsOnEitherSlopeOnBothAtThePeakOrAbsent) {
    const Sampler hills("int f(vector<int>& v, int k)",
                        "v.length <= 10^4; 0 <= v[i], k <= 10^9; mountain(v)");
    // 1 for the rising slope, 2 for the peak and 4 for the falling slope.
    const auto places = [](const Arguments& in) {
        const auto peak = std::ranges::max_element(in[0].cells);
        const Cell target = in[1].scalar;
        return std::count(in[0].cells.begin(), peak, target) + (*peak == target ? 2 : 0) +
               4 * std::count(peak + 1, in[0].cells.end(), target);
    };
    for (const int size : {8, 1000}) {
        const std::vector<Arguments> drawn = hills.drawn(size);
        for (const int wanted : {0, 1, 2, 4, 5})
            EXPECT_GE(how_often(drawn, [&](auto& in) { return places(in) == wanted; }), 20)
                << size << " " << wanted;
    }
    EXPECT_EQ(hills.shrunk(60, [&](auto& in) { return places(in) == 5; })[0].size(), 3U);
}

}  // namespace
}  // namespace gridjudge
