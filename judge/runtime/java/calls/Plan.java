package gridjudge;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** A word, or a list that begins with one, of the tree that language/hosted/plan.h describes. */
record Plan(String word, List<Plan> items) {
    static Plan parse(String text) {
        StringTokenizer words = new StringTokenizer(text);
        return read(words.nextToken(), words);
    }

    private static Plan read(String first, StringTokenizer words) {
        if (!first.equals("(")) return new Plan(first, List.of());
        Plan list = new Plan(words.nextToken(), new ArrayList<>());
        for (String next = words.nextToken(); !next.equals(")"); next = words.nextToken()) {
            list.items.add(read(next, words));
        }
        return list;
    }

    /** The list that begins with this word, or null. */
    Plan find(String head) {
        for (Plan item : items) {
            if (item.word.equals(head)) return item;
        }
        return null;
    }

    Plan at(int index) {
        return items.get(index);
    }

    int number() {
        return Integer.parseInt(word);
    }
}
