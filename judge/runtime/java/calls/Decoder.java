package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;

/** Unpacks a value as the Java type that a solution declares for it. */
final class Decoder {
    private enum Target {
        BOOLEAN,
        CHAR,
        LETTER,
        INT,
        LONG,
        DOUBLE,
        FLOAT,
        STRING,
        ARRAY,
        LIST,
        LINKED_LIST,
        ITERATOR,
        NESTED,
        NODE
    }

    private final Shape.Kind kind;
    private final Target target;
    private final Decoder element;
    private final Class<?> declared;
    private final Nodes nodes;

    private Decoder(Shape shape, Target target, Decoder element, Class<?> declared, Nodes nodes) {
        this.kind = shape.kind();
        this.target = target;
        this.element = element;
        this.declared = declared;
        this.nodes = nodes;
    }

    /** Null if the type cannot hold such a value. Object gives Lists and boxed numbers. */
    static Decoder of(Shape shape, Type type, Nodes nodes) {
        Class<?> declared = erasure(type);
        Target target = targetOf(shape, declared, nodes);
        if (target == null) return null;
        if (shape.element() == null || target == Target.STRING)
            return new Decoder(shape, target, null, declared, nodes);
        Decoder element = of(shape.element(), elementOf(type), nodes);
        return element == null ? null : new Decoder(shape, target, element, declared, nodes);
    }

    private static Target targetOf(Shape shape, Class<?> type, Nodes nodes) {
        boolean isInt = type == int.class || type.isAssignableFrom(Integer.class);
        boolean isLong = type == long.class || type.isAssignableFrom(Long.class);
        Target real = type == double.class || type.isAssignableFrom(Double.class) ? Target.DOUBLE
            : type == float.class || type == Float.class                          ? Target.FLOAT
                                                                                  : null;
        return switch (shape.kind()) {
            case BOOL ->
                type == boolean.class || type.isAssignableFrom(Boolean.class) ? Target.BOOLEAN : null;
            case CHAR ->
                type == char.class || type.isAssignableFrom(Character.class) ? Target.CHAR
                    : type == String.class                                   ? Target.LETTER
                                                                             : null;
            case INT -> isInt ? Target.INT : isLong ? Target.LONG : real;
            case UNSIGNED, LONG -> isLong ? Target.LONG : isInt ? Target.INT : real;
            case DOUBLE -> real;
            case STRING -> type.isAssignableFrom(String.class) ? Target.STRING : sequenceOf(type);
            case VECTOR ->
                shape.element().kind() == Shape.Kind.CHAR&& type == String.class ? Target.STRING
                                                                                 : sequenceOf(type);
            case NESTED ->
                type == Object.class || type.getName().equals(NestedIntegers.CLASS) ? Target.NESTED : null;
            case NODE -> type == Object.class || nodes.canBe(shape.nodeKind(), type) ? Target.NODE : null;
            case VOID, OBJECT -> null;
        };
    }

    private static Target sequenceOf(Class<?> type) {
        if (type.isArray()) return Target.ARRAY;
        if (type.isAssignableFrom(ArrayList.class)) return Target.LIST;
        if (type.isAssignableFrom(LinkedList.class)) return Target.LINKED_LIST;
        return type == Iterator.class ? Target.ITERATOR : null;
    }

    private static Class<?> erasure(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return erasure(generic.getRawType());
        if (type instanceof GenericArrayType array)
            return erasure(array.getGenericComponentType()).arrayType();
        return Object.class;
    }

    private static Type elementOf(Type type) {
        if (type instanceof ParameterizedType generic) return generic.getActualTypeArguments()[0];
        if (type instanceof GenericArrayType array) return array.getGenericComponentType();
        return erasure(type).isArray() ? erasure(type).getComponentType() : Object.class;
    }

    /** How many of its parts are not of the usual type, for choosing between overloads. */
    int conversions() {
        boolean isUsual = switch (kind) {
            case INT, UNSIGNED -> target == Target.INT;
            case LONG -> target == Target.LONG;
            case DOUBLE -> target == Target.DOUBLE;
            case CHAR -> target == Target.CHAR;
            case STRING -> target == Target.STRING;
            default -> target != Target.STRING;
        };
        return (isUsual && declared != Object.class ? 0 : 1) + (element == null ? 0 : element.conversions());
    }

    /** Makes the case's nodes of the class that it declares. */
    void chooseNodeClass(Shape shape) {
        if (element != null) element.chooseNodeClass(shape.element());
        if (target == Target.NODE && declared != Object.class) nodes.choose(shape.nodeKind(), declared);
    }

    Object read(ByteBuffer in) throws ReflectiveOperationException {
        return switch (target) {
            case BOOLEAN -> Boolean.valueOf(in.get() != 0);
            case CHAR -> Character.valueOf((char) (in.get() & 0xff));
            case LETTER -> String.valueOf((char) (in.get() & 0xff));
            case INT -> Integer.valueOf((int) integer(in));
            case LONG -> Long.valueOf(integer(in));
            case DOUBLE -> Double.valueOf(real(in));
            case FLOAT -> Float.valueOf((float) real(in));
            case STRING -> string(in);
            case ARRAY -> array(in);
            case LIST -> list(in);
            case LINKED_LIST -> new LinkedList<>(list(in));
            case ITERATOR -> list(in).iterator();
            case NESTED -> nodes.nested().read(in);
            case NODE -> nodes.given(in.getInt());
        };
    }

    private long integer(ByteBuffer in) {
        if (kind == Shape.Kind.LONG) return in.getLong();
        return kind == Shape.Kind.INT ? in.getInt() : Integer.toUnsignedLong(in.getInt());
    }

    private double real(ByteBuffer in) { return kind == Shape.Kind.DOUBLE ? in.getDouble() : integer(in); }

    static String string(ByteBuffer in) {
        byte[] bytes = new byte[in.getInt()];
        in.get(bytes);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    private List<Object> list(ByteBuffer in) throws ReflectiveOperationException {
        int count = in.getInt();
        List<Object> list = new ArrayList<>(count);
        for (int i = 0; i < count; i++) list.add(element.read(in));
        return list;
    }

    private Object array(ByteBuffer in) throws ReflectiveOperationException {
        int count = in.getInt();
        if (element.kind == Shape.Kind.INT && declared == int[].class) return ints(in, count);
        if (declared == char[].class) return chars(in, count);
        Object array = Array.newInstance(declared.getComponentType(), count);
        if (array instanceof Object[] objects) {
            for (int i = 0; i < count; i++) objects[i] = element.read(in);
        } else if (array instanceof long[] longs) {
            for (int i = 0; i < count; i++) longs[i] = element.integer(in);
        } else if (array instanceof double[] doubles) {
            for (int i = 0; i < count; i++) doubles[i] = element.real(in);
        } else {
            for (int i = 0; i < count; i++) Array.set(array, i, element.read(in));
        }
        return array;
    }

    static int[] ints(ByteBuffer in, int count) {
        int[] ints = new int[count];
        int start = in.position();
        if (count > 64) {
            in.asIntBuffer().get(ints);
        } else {
            for (int i = 0; i < count; i++) ints[i] = in.getInt(start + Integer.BYTES * i);
        }
        in.position(start + Integer.BYTES * count);
        return ints;
    }

    private static char[] chars(ByteBuffer in, int count) {
        char[] chars = new char[count];
        int start = in.position();
        for (int i = 0; i < count; i++) chars[i] = (char) (in.get(start + i) & 0xff);
        in.position(start + count);
        return chars;
    }
}
