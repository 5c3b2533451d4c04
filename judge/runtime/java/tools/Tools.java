package gridjudge;

import com.sun.source.tree.MethodTree;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;

/**
 * Does what its arguments name, on files of the current folder; it runs nothing of the solution.
 *
 * <p>"outline" reads name and source, and writes outline. "compile" also reads class, plan, NAME.default and
 * NAME.fixed. It writes error, or else classes, adapted, binary_name and, if the solution is so, recursive.
 */
final class Tools {
    private static final String TOO_DEEP = "the code is nested too deeply to compile";

    private Tools() {}

    public static void main(String[] jobs) throws IOException, ReflectiveOperationException {
        String name = read("name");
        String text = read("source");
        for (String job : jobs) {
            try {
                if (job.equals("outline")) write("outline", Json.of(Outline.of(name, new Source(text))));
                if (job.equals("compile")) compile(new Errors(name, text), new Source(text));
            } catch (StackOverflowError | IllegalStateException thrown) {
                if (!(thrown instanceof StackOverflowError
                        || thrown.getCause() instanceof StackOverflowError))
                    throw thrown;
                String error = new Errors(name, text).at(0, -1, TOO_DEEP);
                write("error", error);
                write("outline", Json.of(Map.of("error", error)));
            }
        }
    }

    private static void compile(Errors errors, Source original)
        throws IOException, ReflectiveOperationException {
        if (!original.errors().isEmpty()) {
            write("error", errors.of(original, 0));
            return;
        }
        Plan plan = Plan.parse(read("plan"));
        Adapted adapted =
            new Adapted(original, read("class"), plan, filesEndingIn(".default"), filesEndingIn(".fixed"));
        Source source = new Source(adapted.text());
        Compiled compiled = new Compiled(
            adapted.solution.binaryName(), original.lineAt(original.text.length()), source.compile());
        if (!source.errors().isEmpty()) {
            write("error", errors.of(source, Adapted.IMPORTS.length()));
            return;
        }
        try {
            new Caller(plan, compiled.load(), null);
            compiled.write("classes");
            write("adapted", source.text);
            if (Recursion.occursIn(original)) write("recursive", "");
            write("binary_name", compiled.className());
        } catch (Mismatch mismatch) {
            int position = original.start(adapted.solution.tree());
            for (MethodTree method : Declarations.methodsOf(adapted.solution.tree())) {
                String name =
                    method.getReturnType() == null ? adapted.solution.name() : method.getName().toString();
                if (name.equals(mismatch.member)) position = original.start(method);
            }
            write("error", errors.at(original.lineAt(position), -1, mismatch.getMessage()));
        }
    }

    private static Map<String, String> filesEndingIn(String ending) throws IOException {
        Map<String, String> files = new TreeMap<>();
        for (String name : new File(".").list()) {
            if (name.endsWith(ending))
                files.put(name.substring(0, name.length() - ending.length()), read(name));
        }
        return files;
    }

    private static String read(String name) throws IOException {
        return new String(Files.readAllBytes(Path.of(name)), StandardCharsets.UTF_8);
    }

    private static void write(String name, String text) throws IOException {
        Files.write(Path.of(name), text.getBytes(StandardCharsets.UTF_8));
    }
}
