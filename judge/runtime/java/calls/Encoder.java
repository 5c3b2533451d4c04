package gridjudge;

import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Packs what a solution returns, whatever type it declares. What is no such value is a bad answer. */
final class Encoder {
    private final Nodes nodes;
    private final Referee referee;
    private String subject = "";
    private Shape whole;

    Encoder(Nodes nodes, Referee referee) {
        this.nodes = nodes;
        this.referee = referee;
    }

    /** {@code source} begins a message, as "`pop` returned" does. */
    void write(Shape shape, Object value, String source, ByteBuffer out) throws ReflectiveOperationException {
        subject = source;
        whole = shape;
        put(shape, value, out);
    }

    /** The elements of an array, a collection or a string; null for anything else. */
    static List<Object> elementsOf(Object value) {
        if (value instanceof Collection<?> collection) return new ArrayList<>(collection);
        Object array = value instanceof CharSequence text ? text.toString().toCharArray() : value;
        if (array == null || !array.getClass().isArray()) return null;
        List<Object> elements = new ArrayList<>();
        for (int i = 0; i < Array.getLength(array); i++) elements.add(Array.get(array, i));
        return elements;
    }

    private void put(Shape shape, Object value, ByteBuffer out) throws ReflectiveOperationException {
        switch (shape.kind()) {
            case BOOL -> {
                if (!(value instanceof Boolean truth)) throw wrongType(shape, value);
                out.put((byte) (truth ? 1 : 0));
            }
            case CHAR -> out.put(character(shape, value));
            case INT -> out.putInt((int) integer(shape, value, Integer.MIN_VALUE, Integer.MAX_VALUE));
            case UNSIGNED ->
                out.putInt(
                    value instanceof Integer bits ? bits : (int) integer(shape, value, 0, 0xffffffffL));
            case LONG -> out.putLong(integer(shape, value, Long.MIN_VALUE, Long.MAX_VALUE));
            case DOUBLE -> {
                if (!(value instanceof Number number)) throw wrongType(shape, value);
                out.putDouble(number.doubleValue());
            }
            case STRING -> putString(shape, value, out);
            case VECTOR -> putSequence(shape, value, out);
            case NESTED -> {
                if (!nodes.nested().write(value, out)) throw wrongType(shape, value);
            }
            case NODE -> {
                if (value != null && !nodes.canBe(shape.nodeKind(), value.getClass()))
                    throw wrongType(shape, value);
                nodes.write(shape.nodeKind(), value, out);
            }
            default -> {
            }
        }
    }

    private byte character(Shape shape, Object value) {
        Object one =
            value instanceof String text && text.length() == 1 ? Character.valueOf(text.charAt(0)) : value;
        if (!(one instanceof Character character)) throw wrongType(shape, value);
        if (character > 0xff) {
            throw referee.badAnswer(
                subject + " the char with the code " + (int) character + ", which no answer has");
        }
        return (byte) character.charValue();
    }

    private long integer(Shape shape, Object value, long least, long most) {
        boolean isWhole = value instanceof Integer || value instanceof Long || value instanceof Short
            || value instanceof Byte;
        if (!isWhole && !(value instanceof BigInteger)) throw wrongType(shape, value);
        long number = ((Number) value).longValue();
        if (number < least || number > most || (!isWhole && ((BigInteger) value).bitLength() >= Long.SIZE)) {
            throw referee.overflow(subject + " " + value + ", which does not fit " + shape.noun());
        }
        return number;
    }

    private void putString(Shape shape, Object value, ByteBuffer out) {
        Object text = value instanceof char[] chars ? new String(chars) : value;
        if (!(text instanceof CharSequence)) throw wrongType(shape, value);
        byte[] bytes = text.toString().getBytes(StandardCharsets.UTF_8);
        out.putInt(bytes.length).put(bytes);
    }

    private void putSequence(Shape shape, Object value, ByteBuffer out) throws ReflectiveOperationException {
        Shape element = shape.element();
        if (value instanceof int[] ints && element.kind() == Shape.Kind.INT) {
            out.putInt(ints.length);
            for (int number : ints) out.putInt(number);
        } else if (value instanceof char[] chars && element.kind() == Shape.Kind.CHAR) {
            out.putInt(chars.length);
            for (char character : chars)
                out.put(character <= 0xff ? (byte) character : character(element, character));
        } else {
            Object[] elements = arrayOf(shape, value);
            out.putInt(elements.length);
            for (Object one : elements) put(element, one, out);
        }
    }

    private Object[] arrayOf(Shape shape, Object value) {
        if (value instanceof Object[] objects) return objects;
        if (value instanceof Collection<?> collection) return collection.toArray();
        boolean isText = value instanceof CharSequence && shape.element().kind() != Shape.Kind.CHAR;
        List<Object> elements = isText ? null : elementsOf(value);
        if (elements == null) throw wrongType(shape, value);
        return elements.toArray();
    }

    private Error wrongType(Shape shape, Object value) {
        String found = value == null ? "null" : "a value of type " + value.getClass().getSimpleName();
        String what = subject + (shape == whole ? " " : " a sequence that holds ") + found + ", where "
            + shape.noun() + " is expected";
        return value == null ? referee.missing(what) : referee.badAnswer(what);
    }
}
