/** What a reference may call. The driver knows the exception by its name. */
final class Gridjudge {
    private Gridjudge() {}

    static final class Discard extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Rules out the input. */
    static void discard() { throw new Discard(); }
}
