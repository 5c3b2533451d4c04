package gridjudge;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** A solution's classes, which are kept in one file. Supplied classes follow its own lines. */
record Compiled(String className, int ownLines, Map<String, byte[]> classes) {
    static Compiled read(String path) throws IOException {
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new FileInputStream(path)))) {
            Compiled compiled = new Compiled(in.readUTF(), in.readInt(), new HashMap<>());
            for (int left = in.readInt(); left > 0; left--)
                compiled.classes.put(in.readUTF(), in.readNBytes(in.readInt()));
            return compiled;
        }
    }

    void write(String path) throws IOException {
        try (DataOutputStream out = new DataOutputStream(new FileOutputStream(path))) {
            out.writeUTF(className);
            out.writeInt(ownLines);
            out.writeInt(classes.size());
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.writeUTF(entry.getKey());
                out.writeInt(entry.getValue().length);
                out.write(entry.getValue());
            }
        }
    }

    /**
     * A new copy of the solution's class, not yet initialised. It sees the JDK's classes, and none of ours.
     */
    Class<?> load() throws ClassNotFoundException {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) return super.loadClass(name, resolve);
                synchronized (this) {
                    Class<?> known = findLoadedClass(name);
                    return known != null ? known : defineClass(name, code, 0, code.length);
                }
            }
        }.loadClass(className);
    }
}
