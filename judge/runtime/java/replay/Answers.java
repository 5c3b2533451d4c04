package gridjudge;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Supplier;

/** Packed answers as lists, numbers and text, for showing and comparing. The forms are gridjudge/wire.h's. */
final class Answers {
    private static final int MOST_SHOWN = 2000;

    private Answers() {}

    /** {@code table} reads a table of nodes, whose form is a capital letter. */
    static Object read(String forms, ByteBuffer in, Supplier<Object> table) {
        return switch (forms.charAt(0)) {
            case 'v' -> "null";
            case 'b' -> Boolean.valueOf(in.get() != 0);
            case 'c' -> "\"" + (char) (in.get() & 0xff) + "\"";
            case 'i' -> Long.valueOf(in.getInt());
            case 'u' -> Long.valueOf(Integer.toUnsignedLong(in.getInt()));
            case 'l', 'n' -> Long.valueOf(in.getLong());
            case 'd', 'a' -> Double.valueOf(in.getDouble() + 0.0);
            case 's' -> "\"" + Decoder.string(in) + "\"";
            case '[', '{', '*' -> readList(forms, in, table);
            default -> table.get();
        };
    }

    private static List<Object> readList(String forms, ByteBuffer in, Supplier<Object> table) {
        String[] elements = forms.substring(1).split(",");
        List<Object> list = new ArrayList<>();
        for (int left = in.getInt(); left > 0; left--)
            list.add(read(elements[forms.startsWith("*") ? in.getInt() : 0], in, table));
        return list;
    }

    /** With whatever may come in any order sorted. */
    static Object sorted(String forms, Object answer) {
        if (!(answer instanceof List<?> list) || forms.startsWith("*")) return answer;
        List<Object> sorted = new ArrayList<>();
        for (Object element : list) sorted.add(sorted(forms.substring(1), element));
        if (forms.startsWith("{")) sorted.sort(Comparator.comparing(Object::toString));
        return sorted;
    }

    static boolean same(Object expected, Object actual, double tolerance) {
        if (expected instanceof Double a && actual instanceof Double b) {
            return a.equals(b)
                || (Double.isFinite(a) && Math.abs(a - b) <= tolerance * Math.max(1, Math.abs(a)));
        }
        if (!(expected instanceof List<?> a && actual instanceof List<?> b)) return expected.equals(actual);
        boolean isSame = a.size() == b.size();
        for (int i = 0; isSame && i < a.size(); i++) isSame = same(a.get(i), b.get(i), tolerance);
        return isSame;
    }

    /** In LeetCode's notation, but for the gaps of the rarer linked values. */
    static String shown(Object answer) {
        String text = String.valueOf(answer);
        if (answer instanceof List<?> list) {
            StringJoiner elements = new StringJoiner(",", "[", "]");
            for (Object element : list) elements.add(shown(element));
            text = elements.toString();
        } else if (answer instanceof Long cell && cell <= Tables.FIRST_LINK + 0xffffffffL) {
            text = cell >= Tables.FIRST_LINK ? "->" + (cell - Tables.FIRST_LINK)
                                             : List.of("null", "(", ")").get((int) (cell - Tables.GAP));
        }
        return text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
    }
}
