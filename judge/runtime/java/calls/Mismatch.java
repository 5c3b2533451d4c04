package gridjudge;

/** A solution's classes cannot be called as the problem calls them. */
final class Mismatch extends Exception {
    private static final long serialVersionUID = 1;

    /** The name of the method or class at fault. */
    final String member;

    Mismatch(String member, String message) {
        super(message);
        this.member = member;
    }
}
