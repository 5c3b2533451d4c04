package gridjudge;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** A text as javac has parsed it. It is compiled in memory, against the JDK alone. */
final class Source {
    // Joining strings without invokedynamic saves each process the linking of it.
    private static final List<String> OPTIONS =
        List.of("-proc:none", "-g", "-nowarn", "-Xlint:none", "-XDstringConcat=inline");

    final String text;
    final CompilationUnitTree unit;
    private final JavacTask task;
    private final SourcePositions positions;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, byte[]> classes = new TreeMap<>();

    Source(String text) throws IOException {
        this.text = text;
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
            compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocation(StandardLocation.CLASS_PATH, List.of());
        task = (JavacTask) compiler.getTask(
            new StringWriter(), new InMemory(files), diagnostics, OPTIONS, null, List.of(new Text()));
        unit = task.parse().iterator().next();
        positions = Trees.instance(task).getSourcePositions();
    }

    /** Each class's code, by its binary name. */
    Map<String, byte[]> compile() throws IOException {
        task.generate();
        return classes;
    }

    List<Diagnostic<? extends JavaFileObject>> errors() {
        return diagnostics.getDiagnostics()
            .stream()
            .filter(one -> one.getKind() == Diagnostic.Kind.ERROR)
            .toList();
    }

    int start(Tree tree) { return (int) Math.max(0, positions.getStartPosition(unit, tree)); }

    /** That of the text, for what a syntax error has left open. */
    int end(Tree tree) {
        long end = positions.getEndPosition(unit, tree);
        return end < 0 ? text.length() : (int) end;
    }

    int lineAt(int position) {
        return (int) unit.getLineMap().getLineNumber(Math.max(0, Math.min(position, text.length() - 1)));
    }

    private final class Text extends SimpleJavaFileObject {
        Text() { super(URI.create("text:/" + Faults.SOURCE_FILE), Kind.SOURCE); }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** So any number of public classes may be in a file of any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind wanted) {
            return !simpleName.endsWith("-info");
        }
    }

    private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) { super(files); }

        @Override
        public JavaFileObject getJavaFileForOutput(
            Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
