// Idea: each chain keeps its stones and the set of its liberties; a smaller chain is poured into a larger.
// Cost: O(1) for liberties; O(log^2 n) amortised for play, since a chain doubles whenever its stones move.
// Subtle: legality is settled before anything changes, and every chain beside a captured point gains it.
class GoBoard {
    private static final int EMPTY = 0, EDGE = -1;

    private static class Chain {
        final List<Integer> stones = new ArrayList<>();
        final Set<Integer> liberties = new HashSet<>();
    }

    // A frame of edge points around the board spares every bounds test.
    private final int width;
    private final int[] colors;
    private final Chain[] chains;

    public GoBoard(int rows, int cols) {
        width = cols + 2;
        colors = new int[(rows + 2) * width];
        chains = new Chain[colors.length];
        Arrays.fill(colors, EDGE);
        for (int r = 0; r < rows; r++) Arrays.fill(colors, index(r, 0), index(r, cols), EMPTY);
    }

    public int play(int r, int c, int color) {
        int point = index(r, c);
        if (colors[point] != EMPTY || isSuicide(point, color)) return -1;

        colors[point] = color;
        chains[point] = new Chain();
        chains[point].stones.add(point);
        for (int next : around(point)) {
            if (colors[next] == EMPTY) chains[point].liberties.add(next);
            if (chains[next] != null) chains[next].liberties.remove(point);
        }
        int captured = 0;
        for (int next : around(point)) {
            if (colors[next] == color) merge(chains[point], chains[next]);
            if (colors[next] == 3 - color && chains[next].liberties.isEmpty())
                captured += capture(chains[next]);
        }
        return captured;
    }

    public int liberties(int r, int c) {
        Chain chain = chains[index(r, c)];
        return chain == null ? 0 : chain.liberties.size();
    }

    private int index(int r, int c) { return (r + 1) * width + c + 1; }

    private int[] around(int point) { return new int[] {point - width, point - 1, point + 1, point + width}; }

    private boolean isSuicide(int point, int color) {
        for (int next : around(point)) {
            if (colors[next] == EMPTY) return false;
            if (colors[next] == color && chains[next].liberties.size() > 1) return false;
            if (colors[next] == 3 - color && chains[next].liberties.size() == 1) return false;
        }
        return true;
    }

    private void merge(Chain first, Chain second) {
        if (first == second) return;
        Chain large = first.stones.size() < second.stones.size() ? second : first;
        Chain small = large == first ? second : first;
        for (int stone : small.stones) chains[stone] = large;
        large.stones.addAll(small.stones);
        large.liberties.addAll(small.liberties);
    }

    private int capture(Chain chain) {
        for (int stone : chain.stones) {
            colors[stone] = EMPTY;
            chains[stone] = null;
        }
        for (int stone : chain.stones) {
            for (int next : around(stone)) {
                if (chains[next] != null) chains[next].liberties.add(stone);
            }
        }
        return chain.stones.size();
    }
}
