package mote.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import mote.app.AppServices;
import mote.base.json.JsonPath;
import mote.kernel.glsl.GlslSnippet;
import mote.kernel.glsl.GpuModule;
import mote.spi.ForceField;
import mote.spi.ModuleType;
import mote.spi.Property;
import mote.spi.Setup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.egl.EGL10;

public class PreviewFailureTest extends EditorWindowFixture {
    private static final AtomicInteger CONTEXTS_TO_DROP = new AtomicInteger();

    /** A force that does nothing to particles, but breaks the renderer. */
    @ModuleType(help = "Harms the renderer.")
    public record Gremlin(
            @Property(help = "Whether its shader is nonsense.")
            boolean garbled) implements ForceField, GpuModule {
        @Override
        public Kernel compile(Setup setup) {
            // No driver resets on request. With no context current, calls do nothing, as they do in a lost one.
            if (Thread.currentThread().getName().equals("mote-render") && CONTEXTS_TO_DROP.compareAndSet(1, 0)) {
                EGL10.eglMakeCurrent(EGL10.eglGetCurrentDisplay(), 0, 0, 0);
            }
            return (_, _) -> {};
        }

        @Override
        public void write(GlslSnippet glsl) {
            glsl.code(garbled ? "push = nonsense;" : "push = vec3(0.0);");
        }
    }

    @Override
    protected AppServices services() {
        return SingleTypePlugin.servicesWith(Gremlin.class);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aLostContextIsReplacedAndARefusedShaderCostsOnlyThePreview() throws Exception {
        Path file = Files.writeString(folder.resolve("gremlin.mote"), """
            {"mote": 1, "assets": {
              "forceFields": [{"id": 0, "type": "acme:Gremlin"}],
              "particleSpawners": [{"id": 0}],
              "emissionPatterns": [{"id": 0, "type": "SingleBurst", "count": 5}],
              "particleEmitterDescriptors": [{"id": 0, "dialect": "mote", "simulation": "gpu",
                 "particleSpawnerId": 0, "emissionPatternId": 0, "forceFieldIds": [0]}],
              "particleEffectDescriptors": [{"id": 0, "emitterSpawnContexts": [{"emitterDescriptorId": 0}]}]}}
            """);
        open(file);
        seek(0.1);
        int[] intact = viewportPixels();

        CONTEXTS_TO_DROP.set(1);
        edit("seed", 2L);
        assertThat(viewportPixels()).isEqualTo(intact);
        assertThat(CONTEXTS_TO_DROP).hasValue(0);

        edit("assets/forceFields/0/~value/~field/garbled", true);
        Label error = (Label) find(".error-message");
        assertThat(onFx(error::getText)).contains("cannot be drawn", "refused a shader");
        push(KeyCode.SHORTCUT, KeyCode.S);
        waitUntil("it is saved", () -> !context.document().modified().getValue());
        assertThat(file).content().contains("\"garbled\": true");

        interact(context.document()::undo);
        assertThat(viewportPixels()).isEqualTo(intact);
        assertThat(onFx(error::isVisible)).isFalse();
    }

    private void edit(String address, Object value) {
        interact(() -> context.document().edit("Edit", draft -> draft.set(JsonPath.parse(address), value)));
    }
}
