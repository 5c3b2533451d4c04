// Graphs that chance would never give. A shape, but for the ring, is laid out with every edge leading to a
// higher node, so it has no cycle along its edges, and is then renumbered, turned and listed in some order.
#include <algorithm>
#include <cmath>

#include "rules/graphs/rule.h"

namespace gridjudge::graphs {
namespace {

// The first nine are graph_shapes.
enum class Outline : std::uint8_t {
    Path,
    Star,
    Caterpillar,
    Binary,
    Broom,
    Dense,
    Layered,
    Ladder,
    Ring,
    Bushy,
    Deep
};

class Sketch {
public:
    Sketch(std::size_t nodes, std::size_t count, Random& random)
        : nodes_(nodes), count_(count), random_(random) {}

    // A tree on as many nodes as there are edges for.
    void add_tree(Outline outline) {
        const std::size_t half = std::min(nodes_, count_ + 1) / 2;
        for (std::size_t node = 1; node < nodes_ && has_room(); ++node) {
            switch (outline) {
                case Outline::Star: add(0, node); break;
                case Outline::Caterpillar: add(node - (node % 2 == 1 ? 1 : 2), node); break;
                case Outline::Binary: add((node - 1) / 2, node); break;
                case Outline::Broom: add(std::min(node - 1, half), node); break;
                case Outline::Bushy: add(random_.below(node), node); break;
                case Outline::Deep:
                    add(node - 1 - random_.below(std::min<std::size_t>(node, 3)), node);
                    break;
                default: add(node - 1, node);
            }
        }
    }

    // Every pair among the first nodes that are at least `gap` apart.
    void add_dense(std::size_t gap) {
        for (std::size_t to = gap; to < nodes_; ++to) {
            for (std::size_t from = 0; from + gap <= to && has_room(); ++from) add(from, to);
        }
    }

    // Each layer joined to all of the next, which makes very many paths.
    void add_layers(std::size_t width) {
        for (std::size_t to = width; to < nodes_; ++to) {
            for (std::size_t i = 0; i < width && has_room(); ++i) add((to / width - 1) * width + i, to);
        }
    }

    // Each node joined to the next two: as many paths as a Fibonacci number, from the fewest edges.
    void add_ladder() {
        for (std::size_t to = 1; to < nodes_; ++to) {
            for (std::size_t gap = 1; gap <= std::min<std::size_t>(to, 2) && has_room(); ++gap)
                add(to - gap, to);
        }
    }

    // One cycle, as long as can be.
    void add_ring() {
        const std::size_t length = std::min(nodes_, count_);
        for (std::size_t node = 0; node < length && length > 1; ++node) add(node, (node + 1) % length);
    }

    // Edges that skip one node, then two, and so on, which keep a long graph long.
    void add_shortcuts() {
        for (std::size_t gap = 2; gap < nodes_ && has_room(); ++gap) {
            for (std::size_t to = gap; to < nodes_ && has_room(); ++to) add(to - gap, to);
        }
    }

    void add_random() {
        while (has_room() && nodes_ > 1) {
            const auto to = random_.between<std::size_t>(1, nodes_ - 1);
            add(random_.below(to), to);
        }
    }

    std::vector<Edge> edges;

private:
    bool has_room() const { return edges.size() < count_; }
    void add(std::size_t from, std::size_t to) { edges.push_back({from, to}); }

    std::size_t nodes_;
    std::size_t count_;
    Random& random_;
};

// At most `count` edges.
std::vector<Edge> lay_out(Outline outline, std::size_t nodes, std::size_t count, const Demands& demands,
                          const Mending& mending) {
    Sketch sketch(nodes, count, mending.random);
    const bool worst = !mending.manner.shape.empty();
    if (outline == Outline::Layered) {
        const std::size_t widest = std::max<std::size_t>(2, count / std::max<std::size_t>(nodes, 1));
        sketch.add_layers(mending.manner.variation == 0 ? widest : mending.random.between<std::size_t>(2, 3));
    } else if (outline == Outline::Ladder) {
        sketch.add_ladder();
    } else if (outline == Outline::Ring) {
        sketch.add_ring();
    } else if (outline == Outline::Dense) {
        if (demands.connected) sketch.add_tree(Outline::Path);
        sketch.add_dense(demands.connected ? 2 : 1);
    } else {
        sketch.add_tree(outline);
    }
    // A shape is purest without further edges, if the constraints let it have fewer.
    const bool may_be_apart =
        demands.connected && (outline == Outline::Layered || outline == Outline::Ladder);
    const bool pure =
        worst || (mending.manner.style == Style::Any && !demands.forest && mending.random.one_in(3));
    if (pure && !mending.manner.retry && !may_be_apart) return std::move(sketch.edges);
    if (worst || mending.random.one_in(4)) sketch.add_shortcuts();
    sketch.add_random();
    return std::move(sketch.edges);
}

enum class Disguise : std::uint8_t { None, Reverse, Shuffle };

void renumber(std::vector<Edge>& edges, std::size_t nodes, Disguise disguise, std::size_t root,
              Random& random) {
    std::vector<std::size_t> names(nodes);
    std::iota(names.begin(), names.end(), 0);
    if (disguise == Disguise::Reverse) std::ranges::reverse(names);
    if (disguise == Disguise::Shuffle) random.shuffle(names);
    if (root < nodes) std::swap(names[0], *std::ranges::find(names, root));
    for (Edge& edge : edges) edge = {names[edge.from], names[edge.to]};
}

// Variation 0 stays as it was laid out, 1 leads and is listed backwards, and the others are shuffled.
void vary(Graph& graph, const Wishes& wishes, std::size_t root, const Mending& mending) {
    Random& random = mending.random;
    const bool worst = !mending.manner.shape.empty();
    const auto choose = [&] {
        return static_cast<Disguise>(worst ? std::min<std::uint64_t>(mending.manner.variation, 2)
                                           : random.pick({0, 1, 2, 2}));
    };
    const bool rooted = wishes.demands.one_parent || wishes.demands.reachable;
    const Disguise numbering = choose();
    // Solutions often take node 0 for the root, so it often is.
    if (root == no_node && !worst && random.one_in(3)) root = 0;
    const bool keeps_order = rooted ? wishes.order != 0 : worst && numbering == Disguise::Reverse;
    renumber(graph.edges, graph.size(), keeps_order ? Disguise::None : numbering, root, random);
    const Disguise direction = rooted ? Disguise::None : choose();
    // In a directed graph one edge turned round makes a cycle that is hard to find, and many make easy ones.
    const bool few = wishes.directed && (worst || random.one_in(2));
    const auto count = static_cast<int>(graph.edges.size());
    for (Edge& edge : graph.edges) {
        if (direction == Disguise::Reverse ||
            (direction == Disguise::Shuffle && !(few && worst) && random.one_in(few ? count : 2)))
            std::swap(edge.from, edge.to);
    }
    const Disguise listing = choose();
    if (listing == Disguise::Reverse) std::ranges::reverse(graph.edges);
    if (listing == Disguise::Shuffle) random.shuffle(graph.edges);
}

std::optional<Outline> choose_outline(const Demands& demands, const Mending& mending) {
    const Manner& manner = mending.manner;
    const auto named = std::ranges::find(graph_shapes, manner.shape, &Shape::name);
    if (named != graph_shapes.end()) return static_cast<Outline>(named - graph_shapes.begin());
    // Left as it was drawn, it has the loops and repeats that the rules allow.
    if (!demands.forest && (manner.style != Style::Any || mending.random.percent(40))) return std::nullopt;
    if (manner.style != Style::Any || mending.random.one_in(2))
        return mending.random.pick({Outline::Bushy, Outline::Deep});
    return static_cast<Outline>(mending.random.below(demands.forest ? 5 : 9));
}

// Where cycles are allowed, all but the fewest random edges have one, and the search for it ends at once.
void often_wish_for_no_cycle(Wishes& wishes, const Mending& mending) {
    Demands& demands = wishes.demands;
    if (mending.manner.style != Style::Any || mending.manner.retry || demands.forest || demands.reachable ||
        (!wishes.directed && wishes.layout != Layout::Edges) || !mending.random.percent(35))
        return;
    demands.acyclic = demands.no_loops = true;
    demands.no_reversals |= demands.no_repeats;
}

}  // namespace

void construct_graph(Operands& x, Mending& mending) {
    const auto first_on_it = std::ranges::find_if(mending.rules, [&](const Rule& rule) {
        return std::any_cast<Form>(&rule.details) != nullptr && same_expression(rule.left, x.rule.left);
    });
    if (&*first_on_it == &x.rule) shape_graph(x, mending);
}

void shape_graph(Operands& x, Mending& mending) {
    Wishes wishes = wishes_for(x.rule, mending.rules);
    often_wish_for_no_cycle(wishes, mending);
    Graph graph = graph_of(x);
    const std::size_t root = fixed_root(x, graph, wishes, mending);
    if (const std::optional<Outline> outline = choose_outline(wishes.demands, mending)) {
        std::size_t count = graph.edges.size();
        const std::size_t spanning = std::max<std::size_t>(graph.size(), 1) - 1;
        // Lists of random lengths are nearly always dense.
        if (wishes.layout == Layout::Adjacency && mending.manner.style == Style::Any &&
            !mending.manner.retry && mending.random.percent(70))
            count = std::min(count, mending.random.between<std::size_t>(0, 2 * spanning));
        if (wishes.layout != Layout::Edges) {
            const bool spans = wishes.demands.connected || !mending.manner.shape.empty();
            count = std::max(count, spans ? spanning : 0);
        }
        graph.edges =
            lay_out(*outline, graph.size(), wishes.demands.forest ? std::min(count, spanning) : count,
                    wishes.demands, mending);
        // A forest with all its edges in one tree would be too like a tree.
        if (wishes.demands.forest && count < spanning && mending.manner.shape.empty() &&
            mending.random.one_in(2)) {
            graph.edges = lay_out(*outline, graph.size(), spanning, wishes.demands, mending);
            mending.random.shuffle(graph.edges);
            graph.edges.resize(count);
        }
        vary(graph, wishes, root, mending);
        for (std::size_t i = 0; i < graph.edges.size(); ++i) graph.edges[i].row = i;
    }
    if (meet_wishes(graph, wishes, root, mending.random)) store_graph(x, graph);
}

}  // namespace gridjudge::graphs
