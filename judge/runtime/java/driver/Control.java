package gridjudge;

import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** The memory that is shared with the judge, laid out as in gridjudge/protocol.h. */
final class Control {
    enum Stop {
        NONE,
        EXCEPTION,
        OUT_OF_MEMORY,
        STACK_OVERFLOW,
        BAD_ANSWER,
        HUGE_ANSWER,
        PRINT_FLOOD,
        DISCARD,
        TOO_SLOW
    }

    static final int MEMORY_DESCRIPTOR = 3;
    static final int SIGNAL_DESCRIPTOR = 4;
    static final int OVERFLOWS = 2;
    static final int DISCARDS = 1;
    static final int FAILS = 8;

    static final int INPUT_OFFSET = 128 << 10;
    static final int OUTPUT_OFFSET = INPUT_OFFSET + (1 << 30);
    static final int MEMORY_SIZE = OUTPUT_OFFSET + (256 << 20);

    private static final int COUNT = 0;
    private static final int SLICE_NS = 8;
    private static final int FORGIVEN = 16;
    private static final int PATIENCE_US = 20;
    private static final int FINISHED = 24;
    private static final int OUTPUT_BYTES = 32;
    private static final int STOP = 40;
    private static final int DETAIL = 44;
    private static final int PRINTED = 544;
    private static final int PRINTS = 552;
    private static final int CALL_NS = 8744;
    private static final int LINE = CALL_NS + Long.BYTES * 8192;
    private static final int MOST_PRINTED = 16 << 20;

    private final ByteBuffer memory;
    private final Runtime runtime = Runtime.getRuntime();

    Control(ByteBuffer memory) { this.memory = memory.order(ByteOrder.nativeOrder()); }

    /** With a position of its own. */
    ByteBuffer view() { return memory.duplicate().order(ByteOrder.nativeOrder()); }

    int count() { return (int) memory.getLong(COUNT); }

    long sliceNs() { return memory.getLong(SLICE_NS); }

    boolean forgives(int lapse) { return (memory.getInt(FORGIVEN) & lapse) != 0; }

    long patienceNs() { return 1000L * memory.getInt(PATIENCE_US); }

    void finishCase(int index, int outputEnd, long callNs) {
        memory.putLong(OUTPUT_BYTES, outputEnd - OUTPUT_OFFSET).putLong(CALL_NS + Long.BYTES * index, callNs);
        VarHandle.releaseFence();
        memory.putLong(FINISHED, index + 1);
    }

    void blameLine(int line) { memory.putInt(LINE, line); }

    void forgetPrints() { memory.putLong(PRINTED, 0); }

    /** Counts them, and keeps the beginning. */
    void print(byte[] bytes, int start, int length) {
        long before = memory.getLong(PRINTED);
        long room = CALL_NS - PRINTS - before;
        if (room > 0) memory.put(PRINTS + (int) before, bytes, start, (int) Math.min(length, room));
        memory.putLong(PRINTED, before + length);
        if (before + length > MOST_PRINTED) throw stop(Stop.PRINT_FLOOD);
    }

    /** Ends the process, and needs no free memory to. Its result is for {@code throw}. */
    synchronized Error stop(Stop why) {
        memory.putInt(STOP, why.ordinal());
        runtime.halt(1);
        return null;
    }

    synchronized Error stop(Stop why, String detail) {
        byte[] bytes = detail.getBytes(StandardCharsets.UTF_8);
        int length = Math.min(bytes.length, PRINTED - DETAIL - 1);
        while (length < bytes.length && (bytes[length] & 0xc0) == 0x80) length--;
        memory.put(DETAIL, bytes, 0, length);
        return stop(why);
    }
}
