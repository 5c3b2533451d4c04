package gridjudge;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.BufferOverflowException;

/** Tells the judge how a solution ended the run, and where. As a thread, it is the hook for System.exit. */
final class Faults extends Thread {
    /** The name under which every solution is compiled. */
    static final String SOURCE_FILE = "Submitted.java";

    private final Control control;
    private final Thread worker;

    Faults(Control control, Thread worker) {
        this.control = control;
        this.worker = worker;
    }

    static Throwable unwrapped(Throwable thrown) {
        boolean wraps =
            thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        return wraps && thrown.getCause() != null ? unwrapped(thrown.getCause()) : thrown;
    }

    /** Ends the process. */
    Error report(Throwable thrown) {
        // A solution's own would be wrapped.
        if (thrown instanceof BufferOverflowException) return control.stop(Control.Stop.HUGE_ANSWER);
        Throwable cause = unwrapped(thrown);
        if (cause instanceof OutOfMemoryError) return control.stop(Control.Stop.OUT_OF_MEMORY);
        logLines(cause.getStackTrace());
        if (cause instanceof StackOverflowError) return control.stop(Control.Stop.STACK_OVERFLOW);
        return control.stop(Control.Stop.EXCEPTION, cause.toString());
    }

    @Override
    public void run() {
        logLines(worker.getStackTrace());
    }

    /** For language/java/explain.cpp: the lines of the solution's frames, the innermost first. */
    private static void logLines(StackTraceElement[] frames) {
        StringBuilder lines = new StringBuilder("\ngridjudge: at lines");
        for (StackTraceElement frame : frames) {
            if (SOURCE_FILE.equals(frame.getFileName())) lines.append(' ').append(frame.getLineNumber());
        }
        new PrintStream(new FileOutputStream(FileDescriptor.err), true).println(lines);
    }
}
