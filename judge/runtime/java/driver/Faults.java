package gridjudge;

import java.lang.reflect.InvocationTargetException;
import java.nio.BufferOverflowException;

/** Tells the judge how a solution ended the run, and where. As a thread, it is the hook for System.exit. */
final class Faults extends Thread {
    /** The name under which every solution is compiled. */
    static final String SOURCE_FILE = "Submitted.java";

    private final Control control;
    private final Thread worker;
    private final int ownLines;

    Faults(Control control, Thread worker, int ownLines) {
        this.ownLines = ownLines;
        this.control = control;
        this.worker = worker;
    }

    static Throwable unwrapped(Throwable thrown) {
        boolean wraps =
            thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wraps && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    static boolean isDiscard(Throwable thrown) {
        return unwrapped(thrown).getClass().getName().equals("Gridjudge$Discard");
    }

    /** Ends the process. */
    Error report(Throwable thrown) {
        // A solution's own would be wrapped.
        if (thrown instanceof BufferOverflowException) return control.stop(Control.Stop.HUGE_ANSWER);
        Throwable cause = unwrapped(thrown);
        if (cause instanceof OutOfMemoryError) return control.stop(Control.Stop.OUT_OF_MEMORY);
        blame(cause.getStackTrace());
        if (isDiscard(cause)) return control.stop(Control.Stop.DISCARD);
        if (cause instanceof StackOverflowError) return control.stop(Control.Stop.STACK_OVERFLOW);
        return control.stop(Control.Stop.EXCEPTION, cause.toString());
    }

    @Override
    public void run() {
        blame(worker.getStackTrace());
    }

    private void blame(StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if (SOURCE_FILE.equals(frame.getFileName()) && frame.getLineNumber() <= ownLines) {
                control.blameLine(Math.max(0, frame.getLineNumber()));
                return;
            }
        }
    }
}
