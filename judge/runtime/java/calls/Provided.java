package gridjudge;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Answers calls of a problem's provided functions, which the supplied classes pass on by their number. */
final class Provided implements BiFunction<Integer, Object[], Object> {
    static final String BASE_CLASS = "ProvidedFunctions";

    private static final class Service {
        final String name;
        final Shape result;
        final Formula returns;
        final Formula mostCalls;
        final Formula goal;
        long calls;

        Service(Plan plan) {
            Plan method = plan.find("method").at(0);
            name = method.word();
            result = Shape.of(method.at(0));
            returns = formula(plan.find("returns"));
            mostCalls = formula(plan.find("most_calls"));
            goal = formula(plan.find("goal"));
        }

        private static Formula formula(Plan holder) {
            return holder == null ? null : new Formula(holder.at(0));
        }

        boolean readsInput(int slot) {
            return returns.readsInput(slot) || (mostCalls != null && mostCalls.readsInput(slot))
                || (goal != null && goal.readsInput(slot));
        }
    }

    private final List<Service> services = new ArrayList<>();
    private final Formula.Scope scope = new Formula.Scope();
    private final Decoder[] hidden;
    private final Referee referee;
    private boolean goalReached;

    Provided(Plan plan, Nodes nodes, Referee referee) {
        this.referee = referee;
        for (Plan function : plan.find("provided").items()) services.add(new Service(function));
        List<Plan> slots = plan.find("slots").items();
        hidden = new Decoder[slots.size()];
        scope.inputs = new Object[slots.size()];
        for (int slot = 0; slot < hidden.length; slot++) {
            for (Service service : services) {
                if (service.readsInput(slot))
                    hidden[slot] = Decoder.of(Shape.of(slots.get(slot)), Object.class, nodes);
            }
        }
    }

    void connect(ClassLoader loader) throws ReflectiveOperationException {
        Field judge = loader.loadClass(BASE_CLASS).getDeclaredField("judge$");
        judge.setAccessible(true);
        judge.set(null, this);
    }

    /** Chance is seeded by the case, so that a failure repeats. */
    void beginCase(ByteBuffer in) {
        scope.random = new SplittableRandom(in.hashCode());
        goalReached = false;
        for (Service service : services) service.calls = 0;
    }

    /** Keeps a copy of the value that comes next, if a formula reads it. */
    void peek(int slot, ByteBuffer in) throws ReflectiveOperationException {
        if (hidden[slot] == null) return;
        int start = in.position();
        scope.inputs[slot] = plain(hidden[slot].read(in));
        in.position(start);
    }

    boolean goalReached() { return goalReached; }

    @Override
    public Object apply(Integer number, Object[] arguments) {
        Service service = services.get(number);
        try {
            scope.parameters = new Object[arguments.length];
            for (int i = 0; i < arguments.length; i++) scope.parameters[i] = plain(arguments[i]);
            service.calls++;
            if (service.mostCalls != null && service.calls > service.mostCalls.number(scope)) {
                throw referee.badAnswer("called " + service.name + " more than the "
                    + service.mostCalls.number(scope) + " times allowed");
            }
            if (service.goal != null && service.goal.number(scope) != 0) goalReached = true;
            return typed(service.result, service.returns.value(scope));
        } catch (Formula.NoValue | NullPointerException fault) {
            StringJoiner call = new StringJoiner(", ", service.name + "(", ")");
            for (Object argument : arguments) call.add(shown(argument));
            throw referee.badAnswer("called " + call + ", which is not allowed"
                + (fault instanceof Formula.NoValue ? ": " + fault.getMessage() : ""));
        }
    }

    private static String shown(Object argument) {
        if (argument instanceof String text)
            return '"' + text.substring(0, Math.min(text.length(), 60)) + '"';
        return argument != null && argument.getClass().isArray() ? "..." : String.valueOf(argument);
    }

    private static Object plain(Object value) {
        if (value instanceof Number number) return number.longValue();
        if (value instanceof Character character) return (long) character;
        if (value instanceof Boolean truth) return truth ? 1L : 0L;
        List<Object> elements = Encoder.elementsOf(value);
        for (int i = 0; i < elements.size(); i++) elements.set(i, plain(elements.get(i)));
        return elements;
    }

    /** As the supplied classes declare it: with arrays for vectors. */
    private static Object typed(Shape shape, Object value) {
        if (value instanceof Long number) {
            return switch (shape.kind()) {
                case BOOL -> Boolean.valueOf(number != 0);
                case CHAR -> Character.valueOf((char) (number & 0xff));
                case LONG -> number;
                default -> Integer.valueOf(number.intValue());
            };
        }
        List<?> elements = (List<?>) value;
        Object array = Array.newInstance(classOf(shape.element()), elements.size());
        for (int i = 0; i < elements.size(); i++)
            Array.set(array, i, typed(shape.element(), elements.get(i)));
        return shape.kind() == Shape.Kind.STRING ? new String((char[]) array) : array;
    }

    private static Class<?> classOf(Shape shape) {
        return switch (shape.kind()) {
            case BOOL -> boolean.class;
            case CHAR -> char.class;
            case LONG -> long.class;
            case STRING -> String.class;
            case VECTOR -> classOf(shape.element()).arrayType();
            default -> int.class;
        };
    }
}
