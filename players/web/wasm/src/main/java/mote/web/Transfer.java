package mote.web;

import java.util.List;
import java.util.stream.Collectors;
import mote.api.EffectException;
import mote.base.json.JsonWriter;
import org.teavm.interop.Address;
import org.teavm.interop.Export;

/**
 * Copies text and arrays between Java's heap and one buffer, which holds each until the next. What writes it returns
 * the length.
 */
public final class Transfer {
    private static final LinearBuffer BUFFER = new LinearBuffer();

    private Transfer() {}

    /** Returns the buffer's address, with room for some bytes. */
    @Export(name = "reserve")
    public static int reserve(int bytes) {
        return BUFFER.reserve(bytes).toInt();
    }

    @Export(name = "newText")
    public static String newText(int length) {
        char[] characters = new char[length];
        for (int i = 0; i < length; i++) {
            characters[i] = BUFFER.start().add(i * Character.BYTES).getChar();
        }
        return new String(characters);
    }

    @Export(name = "copyText")
    public static int copyText(String text) {
        Address to = BUFFER.reserve(text.length() * Character.BYTES);
        for (int i = 0; i < text.length(); i++) {
            to.add(i * Character.BYTES).putChar(text.charAt(i));
        }
        return text.length();
    }

    /** Returns the message of what a function has thrown. */
    @Export(name = "messageOf")
    public static String messageOf(Object thrown) {
        return thrown instanceof Throwable failure && kindOf(thrown) != 0
                ? String.valueOf(failure.getMessage())
                : thrown.toString();
    }

    /** Returns 1 for a file that cannot be played, 2 for a wrong argument, and 0 for a fault of Mote's. */
    @Export(name = "kindOf")
    public static int kindOf(Object thrown) {
        return thrown instanceof EffectException ? 1 : thrown instanceof IllegalArgumentException ? 2 : 0;
    }

    static byte[] readBytes(int length) {
        byte[] bytes = new byte[length];
        Address from = BUFFER.start();
        for (int i = 0; i < length; i++) {
            bytes[i] = from.add(i).getByte();
        }
        return bytes;
    }

    static int[] readInts(int length) {
        int[] ints = new int[length];
        for (int i = 0; i < length; i++) {
            ints[i] = BUFFER.start().add(i * Integer.BYTES).getInt();
        }
        return ints;
    }

    /** Fills an array, starting from an index into the buffer's floats. */
    static float[] readFloats(int first, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = BUFFER.start().add((first + i) * Float.BYTES).getFloat();
        }
        return into;
    }

    static int write(byte[] bytes) {
        Address to = BUFFER.reserve(bytes.length);
        for (int i = 0; i < bytes.length; i++) {
            to.add(i).putByte(bytes[i]);
        }
        return bytes.length;
    }

    static int write(float... floats) {
        LinearBuffer.put(BUFFER.reserve(floats.length * Float.BYTES), floats, 0, floats.length);
        return floats.length;
    }

    /** Returns a JSON list. What crosses rarely does so as JSON. */
    static String toJson(List<String> texts) {
        return texts.stream().map(JsonWriter::quote).collect(Collectors.joining(",", "[", "]"));
    }
}
