package gridjudge;

import java.util.List;

/**
 * A failing case. One process runs the inputs in order, and the last is judged. They and the expected answer,
 * which may be null, are packed as in gridjudge/wire.h, in pieces of Base64. A limit of 0 is none.
 */
record Failure(String plan, String className, String inputText, String[][] inputs, String[] expected,
    Layouts layouts, Demands demands, Limits limits, Check check) {
    /** The forms of the expected answer, and of the one that the solution gives. */
    record Layouts(String expected, String returned, double tolerance) {}

    /** What must be true of returned nodes. {@code names} has that of each of the case's values. */
    record Demands(Nodes nodes, int owner, List<String> names) {
        enum Nodes { ABSENT, STRUCTURE, COPY, VALUE, INDEX }
    }

    record Limits(long timeMs, boolean onPrints, long stackMib) {}

    /** How the judge tells a right answer. Checkers and laws are C++, and stay with it. */
    enum Check { COMPARISON, CHECKER, LAWS }
}
