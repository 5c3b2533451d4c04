package gridjudge;

import java.util.concurrent.atomic.AtomicLong;

/**
 * Ends a case that runs far past its limit. The judge's own watch sees only the whole process, so it cannot
 * tell the solution's time from the virtual machine's.
 */
final class Watchdog {
    private static final long TICK_MS = 20;
    private static final long RESTING = 0;
    private static final long MS = 1_000_000;
    /**
     * For unpacking, and for code that is still interpreted. A call that returns is judged by its own time.
     */
    private static final long MARGIN_NS = 500 * MS;
    /** Filling the heap or the stack takes seconds, and has a verdict of its own. */
    private static final long FILLING_NS = 5000 * MS;
    private static final int DEEP_FRAMES = 1000;
    private static final long LEAST_PATIENCE_NS = 100 * MS;

    private final AtomicLong step = new AtomicLong(RESTING);
    private long steps;
    private final Control control;
    private final long limitNs;

    Watchdog(Control control, long limitNs) {
        this.control = control;
        this.limitNs = limitNs;
    }

    /** For the worker: the watch begins anew. */
    void nextStep() {
        steps++;
        step.lazySet(steps);
    }

    /** For the worker: it waits for the judge. */
    void rest() { step.set(RESTING); }

    void watch(Thread worker, WorkClock clock) throws InterruptedException {
        while (worker.isAlive()) {
            long watched = step.get();
            if (watched == RESTING) {
                Thread.sleep(TICK_MS);
            } else if (overruns(watched, worker, clock) && step.get() == watched) {
                throw control.stop(Control.Stop.TOO_SLOW);
            }
        }
    }

    /** Returns when the step has ended, or has had its time. */
    private boolean overruns(long watched, Thread worker, WorkClock clock) throws InterruptedException {
        long allowed = limitNs + limitNs / 4 + MARGIN_NS;
        long wallBefore = System.nanoTime();
        long runningBefore = clock.runningNs();
        long collectingBefore = clock.collectingNs();
        boolean isDeep = false;
        for (Thread.sleep(TICK_MS); step.get() == watched && worker.isAlive(); Thread.sleep(TICK_MS)) {
            long running = clock.runningNs() - runningBefore;
            long whole = clock.missesWork() ? System.nanoTime() - wallBefore
                                            : running + clock.collectingNs() - collectingBefore;
            long patience = control.patienceNs();
            if (whole > allowed + FILLING_NS
                || (patience > 0 && running > Math.max(patience, LEAST_PATIENCE_NS)))
                return true;
            if (running <= allowed || isDeep) continue;
            isDeep = worker.getStackTrace().length >= DEEP_FRAMES;
            if (!isDeep) return true;
        }
        return false;
    }
}
