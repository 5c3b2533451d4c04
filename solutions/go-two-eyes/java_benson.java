// Idea: Benson's algorithm: drop chains with fewer than two vital regions, and the regions that they touch.
// Cost: O(mn) time and memory, because a queue visits each dropped chain once.
// Subtle: a region includes enemy stones, and only its empty points have to be liberties of the chain.
class Solution {
    // A chain of our colour, or a region between those chains.
    private static class Block {
        final List<Integer> points = new ArrayList<>();
        List<Block> vitalTo = List.of();
        int eyes;
    }

    private int rows, cols, color;
    private int[] stone;
    private Block[] blockAt;

    public boolean isUnconditionallyAlive(int[][] board, int r, int c) {
        rows = board.length;
        cols = board[0].length;
        color = board[r][c];
        stone = new int[rows * cols];
        for (int row = 0; row < rows; row++) System.arraycopy(board[row], 0, stone, row * cols, cols);

        blockAt = new Block[stone.length];
        List<Block> chains = new ArrayList<>(), regions = new ArrayList<>();
        for (int point = 0; point < stone.length; point++) {
            if (blockAt[point] == null) (stone[point] == color ? chains : regions).add(flood(point));
        }
        for (Block region : regions) {
            region.vitalTo = chainsServedBy(region);
            for (Block chain : region.vitalTo) chain.eyes++;
        }

        chains.removeIf(chain -> chain.eyes >= 2);
        Deque<Block> dropped = new ArrayDeque<>(chains);
        while (!dropped.isEmpty()) {
            for (int point : dropped.poll().points) {
                for (int next : around(point)) {
                    for (Block chain : blockAt[next].vitalTo) {
                        if (--chain.eyes == 1) dropped.add(chain);
                    }
                    blockAt[next].vitalTo = List.of();
                }
            }
        }
        return blockAt[r * cols + c].eyes >= 2;
    }

    // The point itself stands in for a neighbour that is off the board.
    private int[] around(int point) {
        int r = point / cols, c = point % cols;
        int up = r > 0 ? point - cols : point, down = r + 1 < rows ? point + cols : point;
        return new int[] {up, down, c > 0 ? point - 1 : point, c + 1 < cols ? point + 1 : point};
    }

    private Block flood(int start) {
        Block block = new Block();
        blockAt[start] = block;
        block.points.add(start);
        for (int head = 0; head < block.points.size(); head++) {
            for (int next : around(block.points.get(head))) {
                if (blockAt[next] != null || (stone[next] == color) != (stone[start] == color)) continue;
                blockAt[next] = block;
                block.points.add(next);
            }
        }
        return block;
    }

    // The chains that have every empty point of the region as a liberty.
    private List<Block> chainsServedBy(Block region) {
        List<Block> chains = null;
        for (int point : region.points) {
            if (stone[point] != 0) continue;
            List<Block> kept = new ArrayList<>();
            for (int next : around(point)) {
                Block block = blockAt[next];
                if (block == region || kept.contains(block)) continue;
                if (chains == null || chains.contains(block)) kept.add(block);
            }
            chains = kept;
        }
        return chains == null ? List.of() : chains;
    }
}
