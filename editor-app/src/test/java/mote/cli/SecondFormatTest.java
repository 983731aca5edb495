package mote.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.base.json.JsonSyntax;
import mote.base.problem.TargetRuntime;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.TraceWriter;
import mote.simulation.particle.WorkerPool;
import mote.validation.Validator;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

/** Every release must open this file, which uses each key that format 2 adds, and play it as its trace has it. */
class SecondFormatTest {
    private static final Path FOLDER = Path.of("src/test/resources/format-2");
    private static final InputProject INPUT = InputProject.read(
            CommandResult.SERVICES, FOLDER.resolve("everything.mote").toString(), TargetRuntime.MOTE);

    @Test
    void itOpensWithEveryKeyUnderstood() {
        assertThat(INPUT.source().problems()).isEmpty();
        assertThat(new Validator(ModuleCatalog.builtIn()).checkFor(TargetRuntime.MOTE, INPUT.project(), INPUT.assets()))
                .isEmpty();
    }

    @Test
    void aSaveKeepsEveryValue() throws Exception {
        FirstFormatTest.assertHolds(
                JsonSyntax.STRICT.parse(new String(INPUT.source().text(), StandardCharsets.UTF_8)),
                JsonSyntax.STRICT.parse(CommandResult.SERVICES.format().write(INPUT.project())),
                "",
                0);
    }

    @Test
    void everyEffectPlaysItsPhasesAsItDid() throws Exception {
        List<String> frames = new ArrayList<>();
        INPUT.project().assets().particleEffectDescriptors().forEach(effect -> frames.addAll(play(effect.id())));
        FirstFormatTest.assertHolds(
                JsonSyntax.STRICT.parse(Files.readString(FOLDER.resolve("everything.trace.json"))),
                JsonSyntax.STRICT.parse(frames.toString()),
                "",
                FirstFormatTest.TOLERANCE);
    }

    /** Returns a frame 20 steps after each thing that a game does to a moved and turned instance. */
    private static List<String> play(int effect) {
        Simulation simulation = new Simulation(INPUT.project(), INPUT.assets(), WorkerPool.SINGLE_THREADED);
        EffectInstance instance = simulation.play(effect, 0);
        instance.setSeed(1);
        List<Runnable> actions = List.of(
                () -> instance.settings.destination.set(
                        new Matrix4f().translate(1, 0.5f, 0).rotateZ(0.5f).get(new float[16])),
                () -> instance.trigger("hit"),
                () -> simulation.setParameter("power", 99),
                () -> simulation.setViewer(0, 0, 20),
                instance::stop);
        List<String> frames = new ArrayList<>();
        for (Runnable action : actions) {
            action.run();
            for (int step = 0; step < 20; step++) {
                simulation.step();
            }
            frames.add(TraceWriter.frame(simulation, 1));
        }
        return frames;
    }
}
