package gridjudge;

import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Makes the nodes of a case from its table, and lists those of an answer. See gridjudge/node_table.h. */
final class Nodes {
    private static final int NO_NODE = -1;
    private static final int TRACKED = 1;
    private static final int WATCHED = 2;
    private static final int HEADER = 3;

    private static final class Form {
        final int kind;
        final Plan plan;
        final Map<Class<?>, NodeClass> classes = new HashMap<>();
        NodeClass ofGiven;

        Form(Plan plan) {
            this.plan = plan;
            kind = plan.number();
        }

        NodeClass classOf(Class<?> type) {
            NodeClass known = classes.get(type);
            if (known == null) classes.put(type, known = NodeClass.of(plan, type));
            return known;
        }
    }

    private final Map<Integer, Form> forms = new HashMap<>();
    private final ClassLoader loader;
    private NestedIntegers nested;
    private Object[] given = {};
    private Map<Object, Integer> tracked;
    private final List<Object> watched = new ArrayList<>();
    private Form watchedForm;

    Nodes(Plan allForms, ClassLoader loader) {
        this.loader = loader;
        for (Plan form : allForms.items()) forms.put(form.number(), new Form(form));
    }

    boolean areUsed() { return !forms.isEmpty(); }

    NestedIntegers nested() throws ReflectiveOperationException {
        if (nested == null) nested = new NestedIntegers(loader);
        return nested;
    }

    boolean canBe(int kind, Class<?> type) { return forms.get(kind).classOf(type) != null; }

    void choose(int kind, Class<?> type) { forms.get(kind).ofGiven = forms.get(kind).classOf(type); }

    Object given(int number) { return number == NO_NODE ? null : given[number]; }

    void read(ByteBuffer in) throws ReflectiveOperationException {
        int[] words = Decoder.ints(in, in.getInt());
        int count = 0;
        for (int at = 0; at < words.length; at += HEADER + words[at + 2]) count++;
        given = new Object[count];
        tracked = null;
        watched.clear();
        for (int node = 0, at = 0; node < count; node++, at += HEADER + words[at + 2]) {
            Form form = forms.get(words[at]);
            if (form.ofGiven == null) choose(form.kind, loader.loadClass(form.plan.at(0).word()));
            given[node] = form.ofGiven.make();
            if ((words[at + 1] & TRACKED) != 0) {
                if (tracked == null) tracked = new IdentityHashMap<>(count);
                tracked.put(given[node], node);
            }
            if ((words[at + 1] & WATCHED) != 0) {
                watched.add(given[node]);
                watchedForm = form;
            }
        }
        for (int node = 0, at = 0; node < count; node++, at += HEADER + words[at + 2]) {
            fill(given[node], forms.get(words[at]).ofGiven, words, at + HEADER, at + HEADER + words[at + 2]);
        }
    }

    private void fill(Object node, NodeClass type, int[] words, int start, int end)
        throws IllegalAccessException {
        for (int i = 0; i < type.fields.length; i++) {
            Field field = type.fields[i];
            switch (type.holds[i]) {
                case NUMBER -> field.set(node, words[start + i]);
                case FLAG -> field.set(node, words[start + i] != 0);
                case LINK -> field.set(node, given(words[start + i]));
                default -> {
                    List<Object> list = new ArrayList<>(end - start - i);
                    for (int at = start + i; at < end; at++) {
                        list.add(type.holds[i] == NodeClass.Holds.LINKS ? given(words[at])
                                                                        : Integer.valueOf(words[at]));
                    }
                    field.set(node, list);
                }
            }
        }
    }

    void write(int kind, Object root, ByteBuffer out) throws IllegalAccessException {
        Lister lister = new Lister(forms.get(kind));
        lister.numberOf(root);
        lister.write(out);
    }

    void writeWatched(ByteBuffer out) throws IllegalAccessException {
        if (watched.isEmpty()) {
            out.putInt(0);
            return;
        }
        Lister lister = new Lister(watchedForm);
        for (Object node : watched) lister.numberOf(node);
        lister.write(out);
    }

    /** Numbers nodes as it meets them, so a cycle ends the listing like any other link to a known node. */
    private final class Lister {
        private final Form form;
        private final Map<Object, Integer> numbers = new IdentityHashMap<>();
        private final List<Object> met = new ArrayList<>();

        Lister(Form form) { this.form = form; }

        int numberOf(Object node) {
            if (node == null) return NO_NODE;
            Integer known = numbers.get(node);
            if (known != null) return known;
            numbers.put(node, met.size());
            met.add(node);
            return met.size() - 1;
        }

        void write(ByteBuffer out) throws IllegalAccessException {
            int table = openCount(out);
            for (int next = 0; next < met.size(); next++) {
                Object node = met.get(next);
                out.putInt(form.kind).putInt(tracked == null ? NO_NODE : tracked.getOrDefault(node, NO_NODE));
                int words = openCount(out);
                NodeClass type = form.classOf(node.getClass());
                for (int i = 0; i < type.fields.length; i++)
                    putField(type.holds[i], type.fields[i].get(node), out);
                closeCount(words, out);
            }
            closeCount(table, out);
        }

        private void putField(NodeClass.Holds holds, Object value, ByteBuffer out) {
            switch (holds) {
                case NUMBER -> out.putInt(((Number) value).intValue());
                case FLAG -> out.putInt((Boolean) value ? 1 : 0);
                case LINK -> out.putInt(numberOf(value));
                default -> {
                    NodeClass.Holds each =
                        holds == NodeClass.Holds.LINKS ? NodeClass.Holds.LINK : NodeClass.Holds.NUMBER;
                    for (Object one : value == null ? List.of() : (Collection<?>) value)
                        putField(each, one, out);
                }
            }
        }

        private static int openCount(ByteBuffer out) { return out.putInt(0).position(); }

        private static void closeCount(int start, ByteBuffer out) {
            out.putInt(start - Integer.BYTES, (out.position() - start) / Integer.BYTES);
        }
    }
}
