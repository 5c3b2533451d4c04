package gridjudge;

/** Whatever runs cases: the judge's driver, or a reproduction. */
interface Referee {
    void startClock();

    void stopClock();

    /** The solution did what no right one does. It never returns; its result is for {@code throw}. */
    Error badAnswer(String what);

    /** Likewise, for a number that does not fit the answer's type. */
    Error overflow(String what);

    /** Likewise, for null. */
    default Error missing(String what) { return badAnswer(what); }
}
