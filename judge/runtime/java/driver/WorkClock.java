package gridjudge;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ThreadMXBean;
import sun.management.ManagementFactoryHelper;

/** The time that a solution causes. That of the JIT compiler, and of waiting for a core, is not in it. */
final class WorkClock {
    // ManagementFactory gives the same objects, after a search that takes longer than the JVM's start.
    private final ThreadMXBean threads = ManagementFactoryHelper.getThreadMXBean();
    private final GarbageCollectorMXBean[] collectors =
        ManagementFactoryHelper.getGarbageCollectorMXBeans().toArray(new GarbageCollectorMXBean[0]);
    private final long thread;
    private final long ownThreads = threads.getTotalStartedThreadCount() + 1;

    /** The worker is yet to start. */
    @SuppressWarnings("deprecation") // Java 17 has no threadId()
    WorkClock(Thread worker) {
        thread = worker.getId();
    }

    /** Whether the solution has started threads. Their time is not seen here, so the wall clock decides. */
    boolean missesWork() { return threads.getTotalStartedThreadCount() > ownThreads; }

    long runningNs() { return threads.getThreadCpuTime(thread); }

    long collectingNs() {
        long ms = 0;
        for (GarbageCollectorMXBean collector : collectors) ms += collector.getCollectionTime();
        return ms * 1_000_000;
    }
}
