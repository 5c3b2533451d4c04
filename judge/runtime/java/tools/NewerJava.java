package gridjudge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises errors that LeetCode's Java 21 would not report. */
final class NewerJava {
    private static final int LEETCODE_RELEASE = 21;

    /** Of the library: what gained members after Java 17, and their names. */
    private static final String[][] ADDED = {
        {"List|ArrayList|Vector|Stack|AbstractList|LinkedHashSet|SortedSet|NavigableSet|TreeSet",
            "(get|add|remove)(First|Last)|reversed"},
        {"Deque|ArrayDeque|LinkedList", "reversed"},
        {"LinkedHashMap|SortedMap|NavigableMap|TreeMap",
            "(first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced\\w+|reversed"},
        {"(Linked|Weak)?Hash(Map|Set)", "new(Linked|Weak)?Hash(Map|Set)"},
        {"Math|StrictMath", "clamp|ceilDiv|ceilMod|(ceilDiv|floorDiv|divide)Exact|unsignedMultiplyHigh|TAU"},
        {"StringBuilder|StringBuffer", "repeat"},
        {"String|Pattern", "splitWithDelimiters"},
        {"Integer|Long", "compress|expand"},
        {"Character", "isEmoji\\w*|isExtendedPictographic"},
        {"BigInteger|BigDecimal", "parallelMultiply|TWO"},
        {"Collections", "\\w+Sequenced\\w+"},
    };
    private static final Pattern MISSING =
        Pattern.compile("symbol: +\\w+ (\\w+)(?:.*\\s+location: .*?\\bjava\\.[a-z.]+([A-Z]\\w*))?");
    /** Record patterns and guards, at which an older parser only stumbles. */
    private static final Pattern PATTERN_SYNTAX =
        Pattern.compile("\\b(instanceof|case)\\s+[A-Z][\\w.]*(<.*>)?\\s*\\(|\\bcase\\b.*\\bwhen\\b");
    /** String.indexOf(what, from, to). */
    private static final Pattern BOUNDED_SEARCH =
        Pattern.compile("for indexOf\\([\\w.]+,int,int\\)\\s+method java.lang.String");

    private NewerJava() {}

    /** Empty unless the error comes from the JDK's age. */
    static String note(String code, String message, String line) {
        int release = Runtime.version().feature();
        String feature = release < LEETCODE_RELEASE ? featureOf(code, message, line) : "";
        if (feature.isEmpty()) return "";
        return feature + " needs Java 21, as on LeetCode, but this is Java " + release
            + "; install a newer JDK and set JAVA_HOME to it";
    }

    private static String featureOf(String code, String message, String line) {
        if (code.contains("preview.feature") || PATTERN_SYNTAX.matcher(line).find())
            return "this pattern matching";
        if (code.contains("instanceof.pattern.no.subtype")) return "this pattern matching";
        if (BOUNDED_SEARCH.matcher(message).find()) return "`String.indexOf` with an end";
        Matcher missing = MISSING.matcher(message);
        if (!missing.find()) return "";
        String member = missing.group(1);
        String owner = missing.group(2);
        if (member.matches("Sequenced(Collection|Set|Map)")) return "`" + member + "`";
        for (String[] added : ADDED) {
            if (owner != null && owner.matches(added[0]) && member.matches(added[1]))
                return "`" + owner + "." + member + "`";
        }
        return "";
    }
}
