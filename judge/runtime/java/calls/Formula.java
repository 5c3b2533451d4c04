package gridjudge;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** What a provided function computes. A value is a Long or a List of values. See value/formula.h. */
final class Formula {
    private enum Op {
        CONSTANT,
        INPUT,
        PARAMETER,
        COUNTER,
        INDEX,
        LENGTH,
        ADD,
        SUBTRACT,
        MULTIPLY,
        DIVIDE,
        MODULO,
        LESS,
        LESS_EQUAL,
        EQUAL,
        NOT_EQUAL,
        AND,
        OR,
        CHOOSE,
        ABS,
        MIN,
        MAX,
        COUNT,
        SUM,
        RANDOM
    }

    /** What formulas read. */
    static final class Scope {
        Object[] inputs;
        Object[] parameters;
        long counter;
        SplittableRandom random;
    }

    /** Why a formula has no value for these arguments. */
    static final class NoValue extends Exception {
        private static final long serialVersionUID = 1;

        NoValue(String reason) { super(reason); }
    }

    private final Op op;
    private final long constant;
    private final Formula[] operands;

    Formula(Plan plan) {
        op = Op.valueOf(plan.word().toUpperCase(Locale.ROOT));
        boolean hasNumber = op.compareTo(Op.PARAMETER) <= 0;
        constant = hasNumber ? Long.parseLong(plan.at(0).word()) : 0;
        operands = new Formula[hasNumber ? 0 : plan.items().size()];
        for (int i = 0; i < operands.length; i++) operands[i] = new Formula(plan.at(i));
    }

    boolean readsInput(int slot) {
        boolean reads = op == Op.INPUT && constant == slot;
        for (Formula operand : operands) reads |= operand.readsInput(slot);
        return reads;
    }

    Object value(Scope scope) throws NoValue {
        return switch (op) {
            case INPUT -> scope.inputs[(int) constant];
            case PARAMETER -> scope.parameters[(int) constant];
            case CHOOSE -> operands[operands[0].number(scope) != 0 ? 1 : 2].value(scope);
            case INDEX -> {
                List<?> sequence = (List<?>) operands[0].value(scope);
                long index = operands[1].number(scope);
                if (index < 0 || index >= sequence.size()) throw new NoValue("the index is out of range");
                yield sequence.get((int) index);
            }
            default -> Long.valueOf(number(scope));
        };
    }

    long number(Scope scope) throws NoValue {
        try {
            return switch (op) {
                case CONSTANT -> constant;
                case COUNTER -> scope.counter;
                case INPUT, PARAMETER, CHOOSE, INDEX -> (Long) value(scope);
                case LENGTH -> ((List<?>) operands[0].value(scope)).size();
                case EQUAL, NOT_EQUAL ->
                    truth(operands[0].value(scope).equals(operands[1].value(scope)) == (op == Op.EQUAL));
                case AND -> truth(operands[0].number(scope) != 0 && operands[1].number(scope) != 0);
                case OR -> truth(operands[0].number(scope) != 0 || operands[1].number(scope) != 0);
                case ABS -> Math.absExact(operands[0].number(scope));
                case COUNT ->
                    Collections.frequency((List<?>) operands[0].value(scope), operands[1].value(scope));
                case SUM -> sum(scope);
                default -> combine(operands[0].number(scope), operands[1].number(scope), scope);
            };
        } catch (ArithmeticException overflow) {
            throw new NoValue("a number grows beyond 64 bits");
        }
    }

    private long combine(long a, long b, Scope scope) throws NoValue {
        if ((op == Op.DIVIDE || op == Op.MODULO) && b == 0) throw new NoValue("it divides by zero");
        if (op == Op.RANDOM && a > b) throw new NoValue("a range is empty");
        return switch (op) {
            case ADD -> Math.addExact(a, b);
            case SUBTRACT -> Math.subtractExact(a, b);
            case MULTIPLY -> Math.multiplyExact(a, b);
            case DIVIDE -> b == -1 ? Math.negateExact(a) : Math.floorDiv(a, b);
            case MODULO -> Math.floorMod(a, b);
            case LESS -> truth(a < b);
            case LESS_EQUAL -> truth(a <= b);
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            default ->
                b<Long.MAX_VALUE ? scope.random.nextLong(a, b + 1) : a> Long.MIN_VALUE
                    ? scope.random.nextLong(a - 1, b) + 1
                    : scope.random.nextLong();
        };
    }

    private long sum(Scope scope) throws NoValue {
        long outer = scope.counter;
        long terms = operands[0].number(scope);
        long total = 0;
        for (long i = 0; i < terms; i++) {
            scope.counter = i;
            total = Math.addExact(total, operands[1].number(scope));
        }
        scope.counter = outer;
        return total;
    }

    private static long truth(boolean holds) { return holds ? 1 : 0; }
}
