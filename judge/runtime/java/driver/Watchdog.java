package gridjudge;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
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
    /**
     * Filling the heap or the stack takes seconds, and has a verdict of its own. So a case goes on, for at
     * most this long, while it takes this many more pages in each margin of time.
     */
    private static final long FILLING_NS = 10_000 * MS;
    private static final long FILLING_PAGES = 2000;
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
        long nextLook = allowed - MARGIN_NS;
        long pages = 0;
        for (Thread.sleep(TICK_MS); step.get() == watched && worker.isAlive(); Thread.sleep(TICK_MS)) {
            long running = clock.runningNs() - runningBefore;
            long patience = control.patienceNs();
            if (patience > 0 && running > Math.max(patience, LEAST_PATIENCE_NS)) return true;
            if (running + clock.collectingNs() - collectingBefore > allowed + FILLING_NS) return true;
            if (clock.missesWork() && System.nanoTime() - wallBefore > 2 * allowed) return true;
            if (running < nextLook) continue;
            long pagesBefore = pages;
            pages = residentPages();
            if (running > allowed && pagesBefore > 0 && pages - pagesBefore < FILLING_PAGES) return true;
            nextLook = running + MARGIN_NS;
        }
        return false;
    }

    private static long residentPages() {
        try (InputStream sizes = new FileInputStream("/proc/self/statm")) {
            return Long.parseLong(new String(sizes.readAllBytes(), StandardCharsets.UTF_8).split(" ")[1]);
        } catch (IOException hidden) {
            return 1;
        }
    }
}
