// Asks a List whether it contains a point, which reads the whole chain for each of its stones.
class Solution {
    public boolean isAlive(int[][] board, int i, int j) {
        int m = board.length, n = board[0].length;
        if (i < 0 || i >= m || j < 0 || j >= n || board[i][j] == 0) return false;
        List<Pair<Integer, Integer>> chain = new ArrayList<>();
        chain.add(new Pair<>(i, j));
        for (int next = 0; next < chain.size(); next++) {
            int row = chain.get(next).getKey(), col = chain.get(next).getValue();
            for (int[] to : new int[][] {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                if (to[0] < 0 || to[0] >= m || to[1] < 0 || to[1] >= n) continue;
                if (board[to[0]][to[1]] == 0) return true;
                Pair<Integer, Integer> point = new Pair<>(to[0], to[1]);
                if (board[to[0]][to[1]] == board[i][j] && !chain.contains(point)) chain.add(point);
            }
        }
        return false;
    }
}
