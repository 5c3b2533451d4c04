package gridjudge;

import java.util.Locale;

/** The type in which a value is packed. {@code detail} is a node's kind, or an object's class. */
record Shape(Kind kind, Shape element, String detail) {
    enum Kind { VOID, BOOL, CHAR, INT, UNSIGNED, LONG, DOUBLE, STRING, VECTOR, NESTED, NODE, OBJECT }

    static Shape of(Plan type) {
        Kind kind = Kind.valueOf(type.word().toUpperCase(Locale.ROOT));
        if (kind == Kind.STRING) return new Shape(kind, new Shape(Kind.CHAR, null, ""), "");
        if (kind == Kind.VECTOR) return new Shape(kind, of(type.at(0)), "");
        return new Shape(kind, null, type.items().isEmpty() ? "" : type.at(0).word());
    }

    int nodeKind() {
        return Integer.parseInt(detail);
    }

    /** For messages. */
    String noun() {
        return switch (kind) {
            case VOID -> "nothing";
            case BOOL -> "a boolean";
            case CHAR -> "a char";
            case INT, UNSIGNED -> "an int";
            case LONG -> "a long";
            case DOUBLE -> "a double";
            case STRING -> "a String";
            case VECTOR -> "an array or a List";
            case NESTED -> "a NestedInteger";
            case NODE -> "a node";
            case OBJECT -> "a " + detail;
        };
    }
}
