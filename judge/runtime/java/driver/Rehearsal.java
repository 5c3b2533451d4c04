package gridjudge;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Loads what a driver will need, so that the JVM puts it in the archive of classes that later ones start
 * from. The current folder holds the compiled sample solution.
 */
final class Rehearsal implements Referee {
    private static final String[] CLASSES = {"gridjudge.Driver", "gridjudge.Control",
        "gridjudge.Control$Stop", "gridjudge.Faults", "gridjudge.Prints", "gridjudge.SharedMemory",
        "gridjudge.Watchdog", "sun.nio.ch.FileChannelImpl"};
    /** Past the number after which the JVM generates code for a reflective call. */
    private static final int CALLS = 40;

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException, Mismatch {
        for (String name : CLASSES) Class.forName(name);
        new WorkClock(Thread.currentThread()).collectingNs();
        Caller caller = new Caller(Driver.planIn("."), Compiled.read("classes").load(), new Rehearsal());
        caller.prepare();
        ByteBuffer zeros = ByteBuffer.allocateDirect(1024).order(ByteOrder.nativeOrder());
        for (int i = 0; i < CALLS; i++)
            caller.run(zeros.clear().putInt(0, 100), ByteBuffer.allocateDirect(1024));
    }

    @Override
    public void startClock() {}

    @Override
    public void stopClock() {}

    @Override
    public Error badAnswer(String what) {
        return new AssertionError(what);
    }

    @Override
    public Error overflow(String what) {
        return badAnswer(what);
    }
}
