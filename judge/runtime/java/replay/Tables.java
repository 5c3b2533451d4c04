package gridjudge;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A table of nodes, and the value that a case file would show for it, as in gridjudge/node_notations.h. */
final class Tables {
    static final long GAP = Long.MIN_VALUE;
    static final long FIRST_LINK = GAP + 3;
    static final int NONE = -1;
    private static final int MOST_CELLS = 1 << 23;

    private enum Form {
        LIST,
        TREE,
        GRAPH,
        RANDOM_LIST,
        NEXT_TREE,
        N_ARY_TREE,
        QUAD_TREE,
        MULTILEVEL_LIST,
        EMPLOYEE
    }

    /** Of each node. */
    final List<int[]> words = new ArrayList<>();
    final List<Integer> marks = new ArrayList<>();
    int kind;
    private final Referee referee;
    private final List<Object> cells = new ArrayList<>();

    Tables(ByteBuffer in, Referee referee) {
        this.referee = referee;
        int[] all = Decoder.ints(in, in.getInt());
        for (int at = 0; at < all.length; at += 3 + all[at + 2]) {
            kind = all[at];
            marks.add(all[at + 1]);
            words.add(Arrays.copyOfRange(all, at + 3, at + 3 + all[at + 2]));
        }
    }

    long value(int node) { return node == NONE ? GAP : words.get(node)[0]; }

    List<Object> notation() {
        if (words.isEmpty()) return cells;
        switch (Form.values()[kind]) {
            case LIST -> chain(0, 1).forEach(node -> cells.add(value(node)));
            case TREE -> levelOrder(1, 3).forEach(node -> cells.add(value(node)));
            case GRAPH -> addGraph();
            case RANDOM_LIST -> addRandomList();
            case NEXT_TREE -> addLevels();
            case N_ARY_TREE -> addNaryTree();
            case QUAD_TREE -> addQuadTree();
            case MULTILEVEL_LIST -> addMultilevelList();
            default -> Arrays.stream(words.get(0)).forEach(word -> cells.add((long) word));
        }
        boolean endsInGap = Form.values()[kind] == Form.NEXT_TREE || Form.values()[kind] == Form.QUAD_TREE;
        while (!endsInGap && cells.get(cells.size() - 1).equals(GAP)) cells.remove(cells.size() - 1);
        return cells;
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) throw referee.badAnswer(otherwise);
    }

    private void requireEnd(List<?> soFar) {
        require(soFar.size() < MOST_CELLS, "the returned nodes have a cycle");
    }

    private List<Integer> chain(int first, int next) {
        List<Integer> order = new ArrayList<>();
        for (int node = first; node != NONE; node = words.get(node)[next]) {
            order.add(node);
            require(order.size() <= words.size(), "the returned nodes have a cycle");
        }
        return order;
    }

    private List<Integer> links(int node, int first, int last) {
        int[] own = node == NONE ? new int[first] : words.get(node);
        return Arrays.stream(own, first, Math.min(last, own.length)).boxed().toList();
    }

    private List<Integer> levelOrder(int first, int last) {
        List<Integer> order = new ArrayList<>(List.of(0));
        for (int i = 0; i < order.size(); i++) {
            order.addAll(links(order.get(i), first, last));
            requireEnd(order);
        }
        return order;
    }

    private void addGraph() {
        cells.addAll(Collections.nCopies(words.size(), GAP));
        for (int node = 0; node < words.size(); node++) {
            int row = (int) value(node) - 1;
            require(row >= 0 && row < words.size() && cells.get(row).equals(GAP) && value(0) == 1,
                "the returned graph's values should run from 1, each once");
            cells.set(row, links(node, 1, Integer.MAX_VALUE).stream().map(this::value).toList());
        }
    }

    private void addRandomList() {
        List<Integer> order = chain(0, 1);
        require(order.size() == words.size(), "a `random` points outside the returned list");
        for (int node : order) {
            cells.add(value(node));
            if (words.get(node)[2] != NONE) cells.add(FIRST_LINK + order.indexOf(words.get(node)[2]));
        }
    }

    private void addLevels() {
        for (List<Integer> level = List.of(0); !level.isEmpty();) {
            chain(level.get(0), 3).forEach(node -> cells.add(value(node)));
            cells.add(GAP);
            level = level.stream()
                        .flatMap(node -> links(node, 1, 3).stream())
                        .filter(node -> node != NONE)
                        .toList();
            requireEnd(cells);
            requireEnd(level);
        }
    }

    private void addNaryTree() {
        cells.addAll(List.of(value(0), GAP));
        for (int node : levelOrder(1, Integer.MAX_VALUE)) {
            require(node != NONE, "a child of a returned node is null");
            links(node, 1, Integer.MAX_VALUE).forEach(child -> cells.add(value(child)));
            cells.add(GAP);
        }
    }

    private void addQuadTree() {
        for (int node : levelOrder(2, 6)) {
            if (node == NONE) continue;
            boolean isLeaf = words.get(node)[1] != 0;
            require(Collections.frequency(links(node, 2, 6), NONE) == (isLeaf ? 4 : 0),
                "a leaf must have no children, and any other node four");
            cells.add(isLeaf ? value(node) : GAP);
        }
    }

    private void addMultilevelList() {
        for (int head = 0; head != NONE;) {
            List<Integer> level = chain(head, 2);
            int parent = 0;
            head = NONE;
            for (int i = 0; i < level.size(); i++) {
                int[] node = words.get(level.get(i));
                require(node[1] == (i == 0 ? NONE : level.get(i - 1)),
                    "`prev` of the node with the value " + node[0] + " is wrong");
                cells.add((long) node[0]);
                if (node[3] == NONE) continue;
                require(head == NONE, "`child` of the node with the value " + node[0] + " is not null");
                head = node[3];
                parent = i;
            }
            cells.addAll(Collections.nCopies(parent + 1, GAP));
            requireEnd(cells);
        }
    }
}
