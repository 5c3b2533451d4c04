package gridjudge;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Shows compile errors as javac would, with the user's own file name and lines. */
final class Errors {
    private static final int MOST_SHOWN = 10;
    private static final int LONGEST_LINE = 240;
    private static final Pattern USUAL_PACKAGES = Pattern.compile("\\bjava\\.(lang|util)\\.(?=[A-Z])");

    private final String name;
    private final String[] lines;

    Errors(String name, String text) {
        this.name = name;
        lines = text.split("\n");
    }

    /** The source has the user's lines, after {@code added} characters of ours on the first. */
    String of(Source source, int added) {
        List<Diagnostic<? extends JavaFileObject>> errors = source.errors();
        StringBuilder shown = new StringBuilder();
        String newer = "";
        for (Diagnostic<? extends JavaFileObject> error :
            errors.subList(0, Math.min(errors.size(), MOST_SHOWN))) {
            int position = (int) Math.max(0, error.getPosition());
            int line = source.lineAt(position);
            int column = position - source.text.lastIndexOf('\n', position - 1) - 1 - (line == 1 ? added : 0);
            String message = error.getMessage(Locale.ROOT);
            shown.append(at(line, column, message));
            if (newer.isEmpty() && line <= lines.length)
                newer = NewerJava.note(error.getCode(), message, lines[line - 1]);
        }
        if (errors.size() > MOST_SHOWN) shown.append("... and more\n");
        return newer.isEmpty() ? shown.toString() : newer + "\n" + shown;
    }

    /** With a caret, unless the column is negative. */
    String at(int line, int column, String message) {
        String[] parts = USUAL_PACKAGES.matcher(message).replaceAll("").split("\n", 2);
        boolean isOwn = line >= 1 && line <= lines.length;
        StringBuilder shown =
            new StringBuilder(name + (isOwn ? ":" + line : "") + ": error: " + parts[0] + "\n");
        if (isOwn && lines[line - 1].length() <= LONGEST_LINE) {
            String text = lines[line - 1];
            shown.append(text).append('\n');
            if (column >= 0)
                shown.append(text.substring(0, Math.min(column, text.length())).replaceAll("[^\t]", " "))
                    .append("^\n");
        }
        return shown + (parts.length > 1 ? parts[1] + "\n" : "");
    }
}
