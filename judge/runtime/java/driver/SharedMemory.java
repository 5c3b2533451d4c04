package gridjudge;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import jdk.internal.misc.Unsafe;

/**
 * Reaches the descriptors that the judge passes on. Java has no public way to, so this class alone knows the
 * JDK's insides; the jar's manifest opens them.
 */
final class SharedMemory {
    private SharedMemory() {}

    static FileDescriptor descriptor(int number) throws ReflectiveOperationException {
        FileDescriptor descriptor = new FileDescriptor();
        field(FileDescriptor.class, "fd").setInt(descriptor, number);
        return descriptor;
    }

    static ByteBuffer map(int number, int size) throws IOException, ReflectiveOperationException {
        Class<?> channelClass = Class.forName("sun.nio.ch.FileChannelImpl");
        if (Runtime.version().feature() >= 20) {
            FileChannel channel = new FileInputStream(descriptor(number)).getChannel();
            field(channelClass, "writable").setBoolean(channel, true);
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, size);
        }
        // Before that, constructing a channel opens a pair of sockets, which a confined program may not.
        Object channel = Unsafe.getUnsafe().allocateInstance(channelClass);
        field(channelClass, "fd").set(channel, descriptor(number));
        Method map = channelClass.getDeclaredMethod("map0", int.class, long.class, long.class, boolean.class);
        map.setAccessible(true);
        final int readAndWrite = 1;
        ByteBuffer buffer = ByteBuffer.allocateDirect(0).duplicate();
        field(Buffer.class, "address").set(buffer, map.invoke(channel, readAndWrite, 0L, (long) size, false));
        field(Buffer.class, "capacity").setInt(buffer, size);
        return buffer.clear();
    }

    private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
        Field field = owner.getDeclaredField(name);
        field.setAccessible(true);
        return field;
    }
}
