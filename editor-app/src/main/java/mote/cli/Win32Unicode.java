package mote.cli;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.io.Writer;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The Unicode calls of Windows, where Java goes through a code page that holds only one language's letters. */
@SuppressWarnings("restricted")
final class Win32Unicode {
    static final int STANDARD_OUTPUT = -11;
    static final int STANDARD_ERROR = -12;

    private Win32Unicode() {}

    /** This process's program and all of its arguments, with no wildcard expanded. */
    static List<String> commandLine() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment count = arena.allocate(JAVA_INT);
            Object line = new Function("kernel32", "GetCommandLineW", FunctionDescriptor.of(ADDRESS)).call();
            MemorySegment words = (MemorySegment)
                    new Function("shell32", "CommandLineToArgvW", FunctionDescriptor.of(ADDRESS, ADDRESS, ADDRESS))
                            .call(line, count);
            return IntStream.range(0, count.get(JAVA_INT, 0))
                    .mapToObj(i -> words.reinterpret(Long.MAX_VALUE)
                            .getAtIndex(ADDRESS, i)
                            .reinterpret(Long.MAX_VALUE)
                            .getString(0, StandardCharsets.UTF_16LE))
                    .toList();
        }
    }

    /** Empty if the standard stream goes to a file or a pipe. */
    static Optional<Writer> console(int stream) {
        Object handle = new Function("kernel32", "GetStdHandle", FunctionDescriptor.of(ADDRESS, JAVA_INT)).call(stream);
        try (Arena arena = Arena.ofConfined()) {
            boolean isConsole = new Function(
                            "kernel32", "GetConsoleMode", FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS))
                    .succeeds(handle, arena.allocate(JAVA_INT));
            return isConsole ? Optional.of(new ConsoleWriter(handle)) : Optional.empty();
        }
    }

    private static final class ConsoleWriter extends Writer {
        private final Function writeConsole = new Function(
                "kernel32",
                "WriteConsoleW",
                FunctionDescriptor.of(JAVA_INT, ADDRESS, ADDRESS, JAVA_INT, ADDRESS, ADDRESS));
        private final Object handle;

        ConsoleWriter(Object handle) {
            this.handle = handle;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment chars = arena.allocateFrom(JAVA_CHAR, Arrays.copyOfRange(text, offset, offset + length));
                if (!writeConsole.succeeds(handle, chars, length, arena.allocate(JAVA_INT), MemorySegment.NULL)) {
                    throw new IOException("the console is closed");
                }
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }

    private static final class Function {
        private final MethodHandle handle;

        Function(String library, String name, FunctionDescriptor signature) {
            handle = Linker.nativeLinker()
                    .downcallHandle(
                            SymbolLookup.libraryLookup(library, Arena.global()).findOrThrow(name), signature);
        }

        Object call(Object... arguments) {
            try {
                return handle.invokeWithArguments(arguments);
            } catch (Throwable e) {
                throw new IllegalStateException(e);
            }
        }

        boolean succeeds(Object... arguments) {
            return (int) call(arguments) != 0;
        }
    }
}
