package gridjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Locale;

/** Reads a case, calls a solution as the plan says, and writes its answer. */
final class Caller {
    private enum Style { FUNCTION, REPEAT, DESIGN, ROUND_TRIP, DRAIN }

    private enum Answer { RESULT, GOAL, SLOT, PREFIX }

    private static final int MOST_DRAINED = 5_000_000;
    private static final Object[] NOTHING = {};

    private final Class<?> solution;
    private final Referee referee;
    private final Style style;
    private final Answer answer;
    private final int answerSlot;
    private final int repeatsSlot;
    private final boolean sharesObject;
    private final Shape output;
    private final Nodes nodes;
    private final Encoder encoder;
    private final Provided provided;
    /** For a class, the constructor first. */
    private final Member[] members;
    /** Null if the one method is static. */
    private final Member constructor;
    private final Member called;
    private final Decoder[] slots;
    /** For each parameter of the called member; -1 for a provided object. */
    private final int[] slotOfArgument;
    private final Object[] givenObjects;

    /** Runs nothing of the solution. */
    Caller(Plan plan, Class<?> solution, Referee referee) throws Mismatch {
        this.solution = solution;
        this.referee = referee;
        style = Style.valueOf(plan.find("style").at(0).word().toUpperCase(Locale.ROOT));
        answer = Answer.valueOf(plan.find("answer").at(0).word().toUpperCase(Locale.ROOT));
        answerSlot =
            answer == Answer.SLOT || answer == Answer.PREFIX ? plan.find("answer").at(1).number() : -1;
        repeatsSlot = style == Style.REPEAT ? plan.find("repeats").at(0).number() : -1;
        sharesObject = plan.find("shared") != null;
        output = Shape.of(plan.find("output").at(0));
        nodes = new Nodes(plan.find("forms"), solution.getClassLoader());
        encoder = new Encoder(nodes, referee);
        provided = plan.find("provided").items().isEmpty() ? null : new Provided(plan, nodes, referee);

        boolean isClass = style != Style.FUNCTION && style != Style.REPEAT;
        List<Plan> methods = plan.find("methods").items();
        members = new Member[methods.size()];
        for (int i = 0; i < members.length; i++) {
            members[i] = isClass && i == 0 ? Member.constructor(solution, methods.get(i), nodes)
                                           : Member.method(solution, methods.get(i), nodes);
        }
        called = members[style == Style.ROUND_TRIP ? 1 : 0];
        constructor = isClass ? members[0]
            : Modifier.isStatic(called.executable.getModifiers())
            ? null
            : Member.constructor(
                  solution, Plan.parse("( " + solution.getSimpleName() + " ( void ) )"), nodes);

        List<Plan> arguments = plan.find("arguments").items();
        List<Plan> shapes = plan.find("slots").items();
        slotOfArgument = new int[arguments.size()];
        givenObjects = new Object[arguments.size()];
        slots = new Decoder[shapes.size()];
        for (int i = 0; i < slots.length; i++)
            slots[i] = Decoder.of(Shape.of(shapes.get(i)), Object.class, nodes);
        for (int i = 0; i < slotOfArgument.length; i++) {
            slotOfArgument[i] = arguments.get(i).word().equals("-") ? -1 : arguments.get(i).number();
            if (slotOfArgument[i] >= 0) slots[slotOfArgument[i]] = called.decoders[i];
        }
    }

    /** Runs the solution's static initialisers. */
    void prepare() throws ReflectiveOperationException {
        ClassLoader loader = solution.getClassLoader();
        if (provided != null) provided.connect(loader);
        for (int i = 0; i < slotOfArgument.length; i++) {
            if (slotOfArgument[i] >= 0) continue;
            Constructor<?> given =
                loader.loadClass("Provided" + called.shapes[i].detail()).getDeclaredConstructor();
            given.setAccessible(true);
            givenObjects[i] = given.newInstance();
        }
        Class.forName(solution.getName(), true, loader);
    }

    /** What the solution throws is the cause of an InvocationTargetException. */
    void run(ByteBuffer in, ByteBuffer out) throws ReflectiveOperationException {
        if (provided != null) provided.beginCase(in);
        if (nodes.areUsed()) nodes.read(in);
        if (style == Style.DESIGN) {
            runCalls(in, out);
        } else {
            runValues(in, out);
        }
        if (nodes.areUsed()) nodes.writeWatched(out);
    }

    private void runCalls(ByteBuffer in, ByteBuffer out) throws ReflectiveOperationException {
        int count = in.getInt();
        out.putInt(count).putInt(in.getInt());
        Object[] arguments = constructor.readArguments(in);
        referee.startClock();
        Object object = constructor.make(arguments);
        for (int i = 1; i < count; i++) {
            int number = in.getInt();
            Member member = members[number];
            encoder.write(member.result, member.call(object, member.readArguments(in)), member.returned,
                out.putInt(number));
        }
        referee.stopClock();
    }

    private void runValues(ByteBuffer in, ByteBuffer out) throws ReflectiveOperationException {
        Object[] values = new Object[slots.length];
        for (int slot = 0; slot < values.length; slot++) {
            if (provided != null) provided.peek(slot, in);
            values[slot] = slots[slot].read(in);
        }
        Object[] arguments = new Object[slotOfArgument.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = slotOfArgument[i] < 0 ? givenObjects[i] : values[slotOfArgument[i]];
        }
        if (style == Style.DRAIN) {
            drain(arguments, out);
            return;
        }
        Object object = constructor == null ? null : constructor.make(NOTHING);
        if (style == Style.REPEAT) {
            repeat(object, arguments, ((Number) values[repeatsSlot]).intValue(), out);
        } else if (style == Style.ROUND_TRIP) {
            roundTrip(object, arguments, out);
        } else {
            referee.startClock();
            Object result = called.call(object, arguments);
            referee.stopClock();
            writeAnswer(result, values, out);
        }
    }

    private void writeAnswer(Object result, Object[] values, ByteBuffer out)
        throws ReflectiveOperationException {
        switch (answer) {
            case RESULT -> encoder.write(output, result, called.returned, out);
            case GOAL -> encoder.write(output, provided.goalReached(), "", out);
            case SLOT -> encoder.write(output, values[answerSlot], "left in its argument", out);
            default -> encoder.write(output, prefix(values[answerSlot], result), "left in its argument", out);
        }
    }

    private Object prefix(Object sequence, Object result) {
        if (!(result instanceof Integer || result instanceof Long)) {
            throw referee.badAnswer(called.returned + " "
                + (result == null ? "null" : "a value of type " + result.getClass().getSimpleName())
                + ", where a length is expected");
        }
        long length = ((Number) result).longValue();
        List<Object> elements = Encoder.elementsOf(sequence);
        if (length < 0 || length > elements.size()) {
            throw referee.badAnswer(
                "returned the length " + length + ", but the array has " + elements.size() + " elements");
        }
        if (output.kind() != Shape.Kind.STRING) return elements.subList(0, (int) length);
        StringBuilder text = new StringBuilder();
        for (Object character : elements.subList(0, (int) length)) text.append(character);
        return text;
    }

    private void repeat(Object object, Object[] arguments, int times, ByteBuffer out)
        throws ReflectiveOperationException {
        out.putInt(Math.max(times, 0));
        referee.startClock();
        for (int i = 0; i < times; i++)
            encoder.write(output.element(), called.call(object, arguments), called.returned, out);
        referee.stopClock();
    }

    private void roundTrip(Object object, Object[] arguments, ByteBuffer out)
        throws ReflectiveOperationException {
        Object other = sharesObject ? object : constructor.make(NOTHING);
        referee.startClock();
        Object result = members[2].call(other, new Object[] {called.call(object, arguments)});
        referee.stopClock();
        encoder.write(output, result, members[2].returned, out);
    }

    private void drain(Object[] arguments, ByteBuffer out) throws ReflectiveOperationException {
        int start = out.position();
        out.putInt(0);
        referee.startClock();
        Object object = constructor.make(arguments);
        int count = 0;
        while (hasMore(object)) {
            encoder.write(output.element(), members[2].call(object, NOTHING), members[2].returned, out);
            if (++count == MOST_DRAINED)
                throw referee.badAnswer(members[1].name + "() is still true after 5,000,000 elements");
        }
        referee.stopClock();
        out.putInt(start, count);
    }

    private boolean hasMore(Object object) throws ReflectiveOperationException {
        if (members[1].call(object, NOTHING) instanceof Boolean more) return more;
        throw referee.badAnswer(members[1].returned + " no boolean");
    }
}
