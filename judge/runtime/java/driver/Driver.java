package gridjudge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/**
 * The program's side of the batch protocol. Arguments: a compiled solution's folder, limit in ns, stack in
 * MiB.
 */
final class Driver implements Referee, Runnable {
    /** The work clock is far dearer to read than the wall clock, so it is read only after this long. */
    private static final long WORTH_WORK_CLOCK_NS = 200_000;
    /** No more of a call's time can come from loading and linking the JDK's classes. */
    private static final long MOST_WARM_UP_NS = 250_000_000;

    /** Ends a case whose lapse is forgiven. */
    private static final class GivenUp extends Error {
        private static final long serialVersionUID = 1;
    }

    private final Control control;
    private final Plan plan;
    private final Compiled compiled;
    private final long limitNs;
    private final Thread worker;
    private final WorkClock clock;
    private final Watchdog watchdog;
    private final Faults faults;
    private final Prints prints;
    private final ByteBuffer in;
    private final ByteBuffer out;
    private long wallMark;
    private long workMark;
    private long callStart;
    private long callEnd;
    private long callNs;

    private Driver(Control control, String folder, long limitNs, long stackMib) throws IOException {
        this.control = control;
        this.limitNs = limitNs;
        plan = planIn(folder);
        compiled = Compiled.read(folder + "/classes");
        worker = new Thread(null, this, "main", stackMib << 20);
        clock = new WorkClock(worker);
        watchdog = new Watchdog(control, limitNs);
        faults = new Faults(control, worker, compiled.ownLines());
        prints = new Prints(control);
        in = control.view();
        out = control.view();
    }

    public static void main(String[] arguments)
        throws IOException, ReflectiveOperationException, InterruptedException {
        Control control = new Control(SharedMemory.map(Control.MEMORY_DESCRIPTOR, Control.MEMORY_SIZE));
        Driver driver =
            new Driver(control, arguments[0], Long.parseLong(arguments[1]), Long.parseLong(arguments[2]));
        Runtime.getRuntime().addShutdownHook(driver.faults);
        driver.worker.start();
        try {
            driver.watchdog.watch(driver.worker, driver.clock);
        } catch (OutOfMemoryError full) {
            throw driver.faults.report(full);
        }
    }

    static Plan planIn(String folder) throws IOException {
        try (InputStream text = new FileInputStream(folder + "/plan")) {
            return Plan.parse(new String(text.readAllBytes(), StandardCharsets.UTF_8));
        }
    }

    @Override
    public void run() {
        try {
            FileDescriptor socket = SharedMemory.descriptor(Control.SIGNAL_DESCRIPTOR);
            InputStream fromJudge = new FileInputStream(socket);
            OutputStream toJudge = new FileOutputStream(socket);
            prints.capture();
            Caller caller = newCaller();
            while (true) {
                watchdog.rest();
                toJudge.write(0);
                if (fromJudge.read() < 0) Runtime.getRuntime().halt(0);
                runBatch(caller);
            }
        } catch (Throwable thrown) {
            throw faults.report(thrown);
        }
    }

    private Caller newCaller() throws Mismatch, ReflectiveOperationException {
        Caller caller = new Caller(plan, compiled.load(), this);
        watchdog.nextStep();
        caller.prepare();
        return caller;
    }

    private void runBatch(Caller caller) throws Mismatch, ReflectiveOperationException {
        long deadline = System.nanoTime() + control.sliceNs();
        int count = control.count();
        int next = Control.INPUT_OFFSET;
        out.position(Control.OUTPUT_OFFSET);
        for (int done = 0; done < count && (done == 0 || callEnd - deadline < 0); done++) {
            int start = next + Integer.BYTES;
            next = start + in.clear().getInt(next);
            int answer = out.putInt(0).position();
            runCase(caller, start, next);
            out.putInt(answer - Integer.BYTES, out.position() - answer);
            if (callNs > limitNs && callNs < MOST_WARM_UP_NS) timeAgain(start, next);
            control.finishCase(done, out.position(), callNs);
        }
    }

    private void runCase(Caller caller, int start, int end) throws ReflectiveOperationException {
        int answer = out.position();
        watchdog.nextStep();
        prints.capture();
        try {
            caller.run(in.limit(end).position(start), out);
        } catch (ReflectiveOperationException | RuntimeException | GivenUp thrown) {
            boolean isFailure = !(Faults.unwrapped(thrown) instanceof VirtualMachineError
                || thrown instanceof BufferOverflowException);
            int lapse = Faults.isDiscard(thrown) ? Control.DISCARDS : Control.FAILS;
            if (!(thrown instanceof GivenUp || (isFailure && control.forgives(lapse)))) throw thrown;
            out.position(answer);
            callEnd = System.nanoTime();
            callNs = 0;
        }
    }

    /**
     * Now that the JDK is warm, on a new copy of the solution, so that its static fields stay as they are.
     */
    private void timeAgain(int start, int end) throws Mismatch, ReflectiveOperationException {
        long first = callNs;
        int answered = out.position();
        runCase(newCaller(), start, end);
        out.position(answered);
        callNs = Math.min(first, callNs);
    }

    @Override
    public void startClock() {
        callStart = System.nanoTime();
        if (callStart - wallMark < WORTH_WORK_CLOCK_NS) return;
        workMark = clock.runningNs() + clock.collectingNs();
        callStart = System.nanoTime();
        wallMark = callStart;
    }

    /** A call's time is the lesser of the two clocks', so that a busy machine does not add to it. */
    @Override
    public void stopClock() {
        callEnd = System.nanoTime();
        callNs = callEnd - callStart;
        if (callNs < WORTH_WORK_CLOCK_NS || clock.missesWork()) return;
        callNs = Math.min(callNs, clock.runningNs() + clock.collectingNs() - workMark);
    }

    @Override
    public Error badAnswer(String what) {
        return control.stop(Control.Stop.BAD_ANSWER, what);
    }

    @Override
    public Error missing(String what) {
        return control.forgives(Control.FAILS) ? new GivenUp() : badAnswer(what);
    }

    @Override
    public Error overflow(String what) {
        return control.forgives(Control.OVERFLOWS) ? new GivenUp() : badAnswer(what);
    }
}
