import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Uses what solutions often do. Compiling and running it shows which classes are worth archiving. */
class Sample {
    private record Entry(int value, String text) {}

    public int sample(int[] numbers) {
        Map<Integer, List<Entry>> groups = new HashMap<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Deque<Character> letters = new ArrayDeque<>();
        for (int number : numbers) {
            groups.computeIfAbsent(number, key -> new ArrayList<>()).add(new Entry(number, "#" + number));
            heap.add(new int[] {number});
            switch (number) {
                case 0 -> letters.push('a');
                default -> letters.clear();
            }
        }
        Map<String, Integer> counts = new TreeMap<>(Comparator.comparingInt(String::length));
        for (Entry entry : groups.get(0)) counts.merge(entry.text(), entry.hashCode(), Integer::sum);
        List<Integer> boxed = Arrays.stream(numbers).boxed().sorted().collect(Collectors.toList());
        Arrays.sort(numbers);
        int words = String.format("%d, %s", heap.size(), letters.peek()).split(",\\s+").length;
        return words + boxed.stream().mapToInt(Integer::intValue).sum()
            + Arrays.stream(numbers).max().orElse(0);
    }
}
