package mote.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.simulation.Simulation;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A system under a real game's frame times, and its mistakes. */
class GameLoopTest {
    private static final double STEP = 1.0 / 60;

    @TempDir
    Path folder;

    /** A rate of 0 stands for frames of random length. */
    @ParameterizedTest
    @ValueSource(ints = {0, 24, 30, 50, 61, 75, 144, 240})
    void anEffectAtASteadySpeedPassesThatSpeedOnAndSpawnsEvenly(int framesPerSecond) {
        Simulation simulation = TestProject.singleEmitter()
                .emits("type: 'ConstantRate', rate: 200")
                .with("motionStateInheritance: {linearVelocityFactor: 1}")
                .owner()
                .idle();
        var destination = simulation.play(0, 0).settings.destination;
        SplittableRandom random = new SplittableRandom(1);
        for (double time = 0; time < 1; ) {
            double frame = framesPerSecond == 0 ? random.nextDouble(0.002, 0.05) : 1.0 / framesPerSecond;
            time += frame;
            destination.moveTo((float) (10 * time), 0, 0);
            simulation.advance(frame, 1);
        }

        // The effect jumps to where it is in its first frame, so the first few have no speed to inherit.
        List<ParticleState> particles = ParticleState.of(simulation);
        assertThat(particles.subList(20, particles.size()))
                .hasSizeGreaterThan(170)
                .allSatisfy(particle -> {
                    assertThat(particle.velocity().x()).isCloseTo(10, within(0.01f));
                    assertThat(particle.x()).isCloseTo(10 * simulation.time(), within(0.01));
                });
    }

    @ParameterizedTest
    @CsvSource({"600, 60, 1", "300, 30, 1", "1000, 10, 1", "60, 30, 20", "5, 144, 1"})
    void anEffectPlaysAtItsOwnSpeed(int stepsPerSecond, int framesPerSecond, double timeScale) throws Exception {
        ParticleSystem system = load(TestProject.singleEmitter()
                        .owner()
                        .root("stepsPerSecond: " + stepsPerSecond)
                        .project())
                .newSystem();
        system.setTimeScale(timeScale);
        for (int frame = 0; frame < 2 * framesPerSecond; frame++) {
            system.update(1.0 / framesPerSecond);
        }

        assertThat((double) system.time()).isCloseTo(2 * timeScale, within(1e-5));
    }

    @Test
    void theClockKeepsItsRateForHours() {
        Simulation simulation = Fixtures.run(TestProject.singleEmitter().owner().idle(), 6 * 3600 * 60);

        assertThat(simulation.time()).isEqualTo(6 * 3600);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, Double.MAX_VALUE})
    void aHugeFrameIsOneStall(double timeScale) throws Exception {
        ParticleSystem system = load(stream("mote").owner().project()).newSystem();
        system.setTimeScale(timeScale);
        assertThat(system.update(Double.MAX_VALUE)).isBetween(8, 4096);

        system.setTimeScale(1);
        assertThat(system.update(STEP)).isEqualTo(1);
    }

    @Test
    void aListenerMayUpdateItsSystem() throws Exception {
        ParticleSystem system = load(stream("mote")
                        .initial("lifetime", "0.01")
                        .launched("timeRange: {duration: 1, loop: true}")
                        .owner()
                        .project())
                .newSystem();
        List<Integer> steps = new ArrayList<>();
        system.onDeath(_ -> steps.add(system.update(STEP)));
        system.play("0");
        for (int frame = 0; frame < 4; frame++) {
            system.update(STEP);
        }

        assertThat(steps).isNotEmpty().containsOnly(1);
    }

    @Test
    void effectsThatAreStoppedWhilePausedAreForgotten() {
        Simulation simulation = stream("mote").owner().idle();
        simulation.play(0, 0).stop();
        simulation.advance(STEP, 0);

        assertThat(simulation.playing()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void aParameterChangesAnEmitterOfEitherDialectWhileItPlays(String dialect) throws Exception {
        ParticleSystem system = load(stream(dialect)
                        .emits("type: 'ConstantRate', rate: 60, bindings: [{property: 'rate', parameter: 'flow',"
                                + " mode: 'Multiply'}]")
                        .owner()
                        .root("parameters: [{type: 'Number', name: 'flow', value: 1}]")
                        .project())
                .newSystem();
        system.play("0");
        run(system, 30);
        system.setParameter("flow", 10);
        run(system, 30);

        assertThat(system.particleCount()).isCloseTo(30 + 300, within(1));
    }

    @Test
    void aBadArgumentIsRefusedAndChangesNothing() throws Exception {
        ParticleSystem system = load(stream("mote").owner().project()).newSystem();
        PlayingEffect effect = system.play("0");
        effect.moveTo(1, 2, 3);

        assertThatIllegalArgumentException().isThrownBy(() -> effect.moveTo(7, Float.NaN, 7));
        assertThatIllegalArgumentException().isThrownBy(() -> system.setParameter("flow", Float.POSITIVE_INFINITY));
        assertThatIllegalArgumentException().isThrownBy(() -> system.setParameter("flow"));
        assertThatThrownBy(() -> EffectLibrary.load((URL) null))
                .isInstanceOf(EffectException.class)
                .hasMessageContaining("class path");
        run(system, 2);
        Bounds bounds = effect.bounds().orElseThrow();
        assertThat(bounds.min().x() + bounds.max().x()).isCloseTo(2, within(1e-5f));
    }

    @Test
    void aMissingModelIsReloadedWhenItIsBack() throws Exception {
        EffectLibrary library = load(stream("mote")
                .owner()
                .asset(AssetLibrary.MODELS, "path: 'rock.obj'")
                .project());
        assertThat(library.reloadIfChanged()).isEmpty();

        Files.writeString(folder.resolve("rock.obj"), "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
        assertThat(library.warnings()).isNotEmpty();
        assertThat(library.reloadIfChanged().orElseThrow().warnings()).isEmpty();
    }

    @Test
    void aSecondEffectOfOneNameIsWarnedOf() throws Exception {
        Project twins = Fixtures.with(
                stream("mote").owner().project(),
                AssetLibrary.EFFECTS,
                "[{id: 0, name: 'Fire'}, {id: 1, name: 'Fire'}, {id: 2}, {id: 3}]");

        assertThat(load(twins).warnings()).singleElement().asString().contains("also called \"Fire\"");
    }

    private static TestProject.EmitterBuilder stream(String dialect) {
        return TestProject.singleEmitter().dialect(dialect).emits("type: 'ConstantRate', rate: 60");
    }

    private EffectLibrary load(Project project) throws IOException, EffectException {
        return EffectLibrary.load(Files.writeString(folder.resolve("effect.mote"), Fixtures.FORMAT.write(project)));
    }

    private static void run(ParticleSystem system, int steps) {
        for (int i = 0; i < steps; i++) {
            system.update(STEP);
        }
    }
}
