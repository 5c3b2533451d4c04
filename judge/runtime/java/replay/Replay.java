package gridjudge;

import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** Runs a failing case without the judge, and leaves an exception to the debugger. */
final class Replay implements Referee {
    private static final int ANSWER_BYTES = 256 << 20;
    private static final int MOST_PRINTED = 16 << 20;
    /** A fault in random results may not show in every run. */
    private static final int RANDOM_TRIES = 20;

    private final PrintStream console = System.out;
    private final Failure failure;
    private final Plan plan;
    private final ByteBuffer out = ByteBuffer.allocateDirect(ANSWER_BYTES).order(ByteOrder.nativeOrder());
    /** 0 between calls. */
    private volatile long callBeganMs;
    private long printed;

    Replay(Failure failure) {
        this.failure = failure;
        plan = Plan.parse(failure.plan());
    }

    void run() throws InterruptedException {
        console.println(failure.inputText());
        if (failure.limits().onPrints()) countPrints();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> leave(1, "the solution called System.exit")));
        Thread worker = new Thread(null, this::runInputs, "main", failure.limits().stackMib() << 20);
        worker.start();
        for (; worker.isAlive(); Thread.sleep(10)) checkTime();
        leave(1, "failed");
    }

    private void countPrints() {
        System.setOut(new PrintStream(new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[1], 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) {
                printed += length;
                if (printed > MOST_PRINTED) throw leave(1, "printed too much");
            }
        }));
        System.setErr(System.out);
    }

    private void runInputs() {
        try {
            Caller caller = new Caller(
                plan, Class.forName(failure.className(), false, getClass().getClassLoader()), this);
            caller.prepare();
            ByteBuffer last = null;
            for (String[] input : failure.inputs()) {
                last = unpacked(input);
                printed = 0;
                caller.run(last, out.clear());
            }
            for (int i = 1; i < RANDOM_TRIES && failure.check() == Failure.Check.LAWS; i++)
                caller.run(last.rewind(), out.clear());
            judge(answerTo(last.rewind(), out.flip()));
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace(console);
        } catch (ReflectiveOperationException | Mismatch thrown) {
            thrown.printStackTrace(console);
        }
    }

    private static ByteBuffer unpacked(String[] pieces) {
        return ByteBuffer.wrap(Base64.getDecoder().decode(String.join("", pieces)))
            .order(ByteOrder.nativeOrder());
    }

    private Object answerTo(ByteBuffer input, ByteBuffer packed) {
        String forms = failure.layouts().returned();
        if (failure.demands().nodes() == Failure.Demands.Nodes.ABSENT)
            return Answers.read(forms, packed, null);
        NodeAnswers nodes =
            new NodeAnswers(plan.find("forms"), failure.demands(), new Tables(input, this), this);
        Object answer = Answers.read(forms, packed, () -> nodes.read(packed));
        nodes.requireUnchanged(packed);
        return answer;
    }

    private void judge(Object answer) {
        String forms = failure.layouts().expected();
        Object expected =
            failure.expected() == null ? null : Answers.read(forms, unpacked(failure.expected()), null);
        if (expected != null) console.println("expected  " + Answers.shown(expected));
        console.println("returned  " + Answers.shown(answer));
        if (failure.check() == Failure.Check.LAWS)
            throw leave(2, "the results are random; only the judge can say whether they are right");
        if (expected == null)
            throw leave(0, "the failure did not repeat; only the judge can say whether this answer is right");
        double tolerance = forms.contains("a") ? failure.layouts().tolerance() : 0;
        if (Answers.same(Answers.sorted(forms, expected), Answers.sorted(forms, answer), tolerance))
            throw leave(0, "right answer");
        throw leave(1,
            failure.check() == Failure.Check.CHECKER
                ? "not the expected answer; others may be right too, which only the judge can check"
                : "wrong answer");
    }

    private void checkTime() {
        long began = callBeganMs;
        long limit = failure.limits().timeMs();
        if (limit == 0 || began == 0 || System.currentTimeMillis() - began <= limit) return;
        throw leave(1, printed > 0 ? "printed too much" : "over the time limit");
    }

    private Error leave(int status, String line) {
        console.println(line);
        console.flush();
        Runtime.getRuntime().halt(status);
        return null;
    }

    @Override
    public void startClock() {
        callBeganMs = System.currentTimeMillis();
    }

    @Override
    public void stopClock() {
        checkTime();
        callBeganMs = 0;
    }

    @Override
    public Error badAnswer(String what) {
        return leave(1, "wrong answer: " + what);
    }

    @Override
    public Error overflow(String what) {
        return badAnswer(what);
    }
}
