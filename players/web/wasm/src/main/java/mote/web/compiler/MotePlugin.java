package mote.web.compiler;

import java.util.List;
import mote.module.catalog.ModuleCatalog;
import mote.web.replacement.CpuOnly;
import mote.web.replacement.JdkCollections;
import mote.web.replacement.JdkMath;
import mote.web.replacement.JdkText;
import mote.web.replacement.JomlMath;
import mote.web.replacement.NumberText;
import mote.web.replacement.PlainJsonTokenizer;
import mote.web.replacement.PlainJsonWriter;
import mote.web.replacement.Platform;
import mote.web.replacement.RecordTable;
import mote.web.replacement.SingleThread;
import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Installs this package's passes. */
public final class MotePlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new CallReplacer(List.of(
                JdkCollections.class,
                JdkMath.class,
                JdkText.class,
                NumberText.class,
                JomlMath.class,
                PlainJsonTokenizer.class,
                PlainJsonWriter.class,
                RecordTable.class,
                SingleThread.class,
                CpuOnly.class,
                Platform.class)));
        host.add(new RecordTableWriter(ModuleCatalog.builtIn()));
        host.add(new ArithmeticFixer());
        host.add(new RecordEqualsFixer());
        host.add(new UnusedTextRemover());
        host.add(new HandleTypes());
        host.getExtension(TeaVMWasmGCHost.class).contributeToCodeGen(new MathInstructions());
    }
}
