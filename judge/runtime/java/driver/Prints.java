package gridjudge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Takes a solution's prints without a system call, which would cost more than most solutions do. */
final class Prints extends OutputStream {
    private final Control control;
    private PrintStream stream;

    Prints(Control control) { this.control = control; }

    /** Again for each case, since the last may have closed or replaced the streams. */
    void capture() {
        control.forgetPrints();
        if (System.out == stream && System.err == stream) return;
        stream = new PrintStream(this, false, StandardCharsets.UTF_8);
        System.setOut(stream);
        System.setErr(stream);
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        control.print(bytes, start, length);
    }

    @Override
    public void close() {
        stream = null;
    }
}
