package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A class, the solution's own or a supplied one, that has the fields of a form of node. */
final class NodeClass {
    enum Holds { NUMBER, FLAG, LINK, NUMBERS, LINKS }

    final Field[] fields;
    final Holds[] holds;
    private final Class<?> type;
    private Constructor<?> constructor;
    private Object[] blanks;

    private NodeClass(Class<?> type, int fieldCount) {
        this.type = type;
        fields = new Field[fieldCount];
        holds = new Holds[fieldCount];
    }

    /** Null if it lacks a field. */
    static NodeClass of(Plan form, Class<?> type) {
        NodeClass made = new NodeClass(type, form.items().size() - 1);
        for (int i = 0; i < made.fields.length; i++) {
            Plan wanted = form.at(i + 1);
            made.holds[i] = Holds.valueOf(wanted.at(0).word().toUpperCase(Locale.ROOT));
            made.fields[i] = fieldOf(type, wanted.word());
            if (made.fields[i] == null || !canHold(made.fields[i].getType(), made.holds[i], type))
                return null;
        }
        return made;
    }

    private static Field fieldOf(Class<?> type, String name) {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (field.getName().equals(name) && !Modifier.isStatic(field.getModifiers())
                    && field.trySetAccessible())
                    return field;
            }
        }
        return null;
    }

    private static boolean canHold(Class<?> field, Holds holds, Class<?> node) {
        return switch (holds) {
            case NUMBER -> field == int.class || field == long.class || field.isAssignableFrom(Integer.class);
            case FLAG -> field == boolean.class || field == Boolean.class;
            case LINK -> field.isAssignableFrom(node);
            case NUMBERS, LINKS -> field.isAssignableFrom(ArrayList.class);
        };
    }

    /** Through the shortest constructor, so that any further fields get their initial values. */
    Object make() throws ReflectiveOperationException {
        if (constructor == null) {
            for (Constructor<?> one : type.getDeclaredConstructors()) {
                if (constructor == null || one.getParameterCount() < constructor.getParameterCount())
                    constructor = one;
            }
            constructor.setAccessible(true);
            List<Object> values = new ArrayList<>();
            for (Class<?> parameter : constructor.getParameterTypes()) values.add(blankOf(parameter));
            blanks = values.toArray();
        }
        return constructor.newInstance(blanks);
    }

    private static Object blankOf(Class<?> type) {
        if (type == Integer.class) return 0;
        return type == List.class ? new ArrayList<>() : Array.get(Array.newInstance(type, 1), 0);
    }
}
