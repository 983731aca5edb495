package mote.web.compiler;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/**
 * Compiles a program on the class path to a WebAssembly file, and to a gzipped copy beside that. The arguments are its
 * main class and the file. TeaVM's Maven plug-in is not used, because it always adds the JavaScript interop.
 */
public final class WasmCompiler {
    private WasmCompiler() {}

    public static void main(String[] arguments) throws IOException, TeaVMToolException {
        Path wasm = Path.of(arguments[1]).toAbsolutePath();
        Path compressed = Path.of(wasm + ".gz");
        Files.deleteIfExists(compressed);

        TeaVMTool tool = new TeaVMTool();

        tool.setMainClass(arguments[0]);
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setTargetDirectory(new File(String.valueOf(wasm.getParent())));
        tool.setTargetFileName(wasm.getFileName().toString());
        tool.setOptimizationLevel(TeaVMOptimizationLevel.ADVANCED);
        // With names, which double its size, the browser's profiler shows Java's methods.
        tool.setObfuscated(System.getenv("MOTE_WASM_NAMES") == null);
        tool.generate();
        TeaVMProblemRenderer.describeProblems(
                tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            System.err.println(
                    "The engine uses something that TeaVM lacks. Avoid it, or add it to mote.web.replacement.");
            System.exit(1);
        }
        try (OutputStream out = new BestGzipStream(Files.newOutputStream(compressed))) {
            Files.copy(wasm, out);
        }
    }

    private static final class BestGzipStream extends GZIPOutputStream {
        BestGzipStream(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }
}
