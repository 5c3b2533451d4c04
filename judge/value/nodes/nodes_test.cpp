// Each notation says the same as the nodes that are made from it.
#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <set>

#include "gridjudge/node_notations.h"
#include "value/kinds/shaping.h"
#include "value/literal.h"
#include "value/nodes/given_nodes.h"
#include "value/packed.h"

namespace gridjudge {
namespace {

using wire::NodeKind;

const std::vector<std::pair<Kind, NodeKind>> shaped_kinds{{Kind::Tree, NodeKind::Tree},
                                                          {Kind::NaryTree, NodeKind::NaryTree},
                                                          {Kind::RandomList, NodeKind::RandomList},
                                                          {Kind::MultilevelList, NodeKind::MultilevelList},
                                                          {Kind::QuadTree, NodeKind::QuadTree}};

wire::NodeTable table_of(Kind kind, NodeKind form, std::string_view literal) {
    wire::NodeTable table;
    add_nodes(form, parse_literal(Type::of(kind), literal), table);
    return table;
}

std::string objection_to_nodes(NodeKind form, const wire::NodeTable& table) {
    wire::Bytes out;
    try {
        wire::write_notation(form, table, out);
    } catch (const wire::BadNodes& fault) {
        return fault.what();
    }
    return "";
}

bool survives_every_form(Kind kind, NodeKind form, const Value& value) {
    const Type type = Type::of(kind);
    wire::NodeTable table;
    add_nodes(form, value, table);
    wire::Bytes listed;
    wire::write_notation(form, table, listed);
    return listed == pack(type, value) && unpack(type, listed) == value &&
           parse_literal(type, format_literal(type, value)) == value;
}

}  // namespace

TEST(Nodes, DrawnAndCutShapesSurviveTextBytesAndTables) {
    EXPECT_TRUE(rc::check([](std::uint64_t seed) {
        Random random(seed);
        for (const auto& [kind, form] : shaped_kinds) {
            const Shaping& shaping = *traits_of(kind).shaping;
            Value value{.cells = shaping.draw(random, Style::Any, random.between(1, 40))};
            for (Cell& cell : value.cells) cell = is_gap(cell) ? cell : random.between(0, 1);
            RC_ASSERT(survives_every_form(kind, form, value));
            for (const Shaping::Cut cut : shaping.cuts) {
                Value smaller = value;
                const std::size_t first = random.between<std::size_t>(0, value.cells.size() - 1);
                if (first >= count_nodes(value.cells) || !cut(smaller.cells, first, first + 1)) continue;
                RC_ASSERT(survives_every_form(kind, form, smaller));
            }
        }
    }));
}

TEST(Nodes, EnumerationGivesEachShapeOnce) {
    // Catalan numbers for the trees; each of 3 nodes points to one of 3, or to none.
    for (const auto& [kind, nodes, shapes] :
         {std::tuple(Kind::Tree, 4, 14U), {Kind::NaryTree, 5, 14U}, {Kind::RandomList, 3, 64U}}) {
        std::set<std::vector<Cell>> seen;
        std::size_t series = 0;
        for (std::vector<std::pair<std::size_t, std::size_t>> choices; series == 0 || !choices.empty();
             ++series) {
            std::size_t asked = 0;
            const auto choose = [&](std::size_t count) {
                if (asked == choices.size()) choices.emplace_back(0, count);
                return choices[asked++].first;
            };
            seen.insert(traits_of(kind).shaping->enumerate(choose, nodes));
            while (!choices.empty() && choices.back().first + 1 == choices.back().second) choices.pop_back();
            if (!choices.empty()) ++choices.back().first;
        }
        EXPECT_EQ(seen.size(), shapes);
        EXPECT_EQ(series, shapes);
    }
}

TEST(Nodes, NotationsLinkTheRightNodes) {
    using testing::ElementsAre;
    const auto words = [](const wire::NodeTable& table, int node) {
        return std::vector<int>(table[node].begin(), table[node].end());
    };
    const wire::NodeTable n_ary = table_of(Kind::NaryTree, NodeKind::NaryTree, "[1,null,3,2,null,null,5]");
    EXPECT_THAT(words(n_ary, 0), ElementsAre(1, 1, 2));
    EXPECT_THAT(words(n_ary, 2), ElementsAre(2, 3));
    const wire::NodeTable levels =
        table_of(Kind::MultilevelList, NodeKind::MultilevelList, "[1,2,3,null,null,4]");
    EXPECT_THAT(words(levels, 1), ElementsAre(2, 0, 2, 3));
    EXPECT_THAT(words(levels, 3), ElementsAre(4, -1, -1, -1));
    EXPECT_THAT(words(table_of(Kind::RandomList, NodeKind::RandomList, "[[7,1],[8,null]]"), 0),
                ElementsAre(7, 1, 1));
}

TEST(Nodes, ACycleIsNamedButSharedNodesAreNone) {
    wire::NodeTable tree = table_of(Kind::Tree, NodeKind::Tree, "[1,2,3,4]");
    tree[2][1] = 1;
    EXPECT_EQ(objection_to_nodes(NodeKind::Tree, tree), "");
    tree[3][2] = 2;
    EXPECT_EQ(objection_to_nodes(NodeKind::Tree, tree), "the returned tree has a cycle");
}

TEST(Nodes, AFewSharedNodesThatStandForAVastTreeAreRefused) {
    wire::NodeTable tree;
    for (int node = 1; node <= 60; ++node)
        tree.add(NodeKind::Tree, std::vector{0, node < 60 ? node : -1, node < 60 ? node : -1});
    EXPECT_THROW(objection_to_nodes(NodeKind::Tree, tree), wire::HugeNodes);
}

TEST(Nodes, ImpossibleLiteralsAreRefused) {
    for (const auto& [kind, literal] : {std::pair(Kind::RandomList, "[[1,2]]"),
                                        {Kind::NaryTree, "[1,2]"},
                                        {Kind::NaryTree, "[1,null,null,2]"},
                                        {Kind::MultilevelList, "[1,null,null,2]"},
                                        {Kind::QuadTree, "[[0,1],[1,1]]"},
                                        {Kind::Unsigned, "4294967296"},
                                        {Kind::Employee, "[1,2]"}}) {
        EXPECT_THROW(parse_literal(Type::of(kind), literal), SyntaxError) << literal;
    }
}

}  // namespace gridjudge
