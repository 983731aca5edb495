package mote.api;

import static mote.testing.TestGame.STEP;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.play;
import static mote.testing.TestGame.positions;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.run;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import mote.api.internal.EffectLibraryImpl;
import mote.model.project.Project;
import mote.spi.Rgba;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestGame;
import mote.testing.TestGame.Seen;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InstanceControlTest {
    private static final String BOUND_RATE =
            "type: 'ConstantRate', rate: 120, bindings: [{property: 'rate', parameter: 'intensity', mode: 'Multiply'}]";

    private static ParticleSystem withIntensity(String dialect) {
        return library(spray(dialect)
                        .emits(BOUND_RATE)
                        .owner()
                        .root("parameters: [{type: 'Number', name: 'intensity', value: 1}]"))
                .newSystem();
    }

    @Test
    void aLibraryThatTheGameHasDroppedIsLetGoOfWithoutAnotherBeingLoaded() throws InterruptedException {
        ParticleSystem system = withIntensity("mote");
        WeakReference<Project> project = playedOnce(system);
        // The engine's scratch objects refer to whatever they last stepped.
        play(system);
        for (int attempt = 0; attempt < 20 && !project.refersTo(null); attempt++) {
            System.gc();
            Thread.sleep(10);
            run(system, 1);
        }

        assertThat(project.get()).isNull();
    }

    private static WeakReference<Project> playedOnce(ParticleSystem system) {
        EffectLibrary level = library(spray("mote").owner());
        PlayingEffect effect = system.play(level, level.effects().getFirst());
        run(system, 2);
        effect.kill();
        return new WeakReference<>(((EffectLibraryImpl) level).project());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void aParameterOfOneInstanceOverridesTheSystems(String dialect) {
        ParticleSystem system = withIntensity(dialect);
        PlayingEffect own = play(system);
        PlayingEffect other = play(system);
        own.setParameter("intensity", 3);
        system.setParameter("intensity", 0.5f);
        run(system, 10);

        assertThat(own.particleCount()).isEqualTo(60);
        assertThat(other.particleCount()).isEqualTo(10);
        assertThat(system.particleCount()).isEqualTo(70);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void eachInstanceHasItsOwnSpeedAndPause(String dialect) {
        ParticleSystem system = library(spray(dialect).owner()).newSystem();
        PlayingEffect fast = play(system);
        PlayingEffect paused = play(system);
        fast.setSpeed(2);
        run(system, 10);
        List<Vec3> afterTwenty = positions(system, fast);
        List<Vec3> afterTen = positions(system, paused);
        paused.setPaused(true);
        run(system, 5);
        assertThat(positions(system, paused)).hasSize(20).isEqualTo(afterTen);

        paused.setPaused(false);
        run(system, 10);
        assertThat(positions(system, paused)).isEqualTo(afterTwenty);
        assertThat(paused.time()).isCloseTo(20 * STEP, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void seekingGivesWhatPlayingGivesAndReportsNothing(String dialect) {
        ParticleSystem system = library(spray(dialect).owner()).newSystem();
        PlayingEffect effect = play(system);
        run(system, 45);
        List<Seen> played = read(system, effect);
        List<ParticleEvent> deaths = new ArrayList<>();
        system.onDeath(deaths::add);

        effect.seek(3);
        effect.seek(45 * STEP);
        system.update(0);
        assertThat(read(system, effect)).isNotEmpty().isEqualTo(played);
        assertThat(deaths).isEmpty();
        assertThat(system.particleCount()).isEqualTo(played.size());
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void killingRemovesOneInstanceWithItsTrailsAndLeavesTheOthersAlone(String dialect) {
        EffectLibrary library = library(spray(dialect)
                .with("trailConfiguration: {persistenceLifetime: 5}")
                .owner());
        ParticleSystem system = library.newSystem();
        ParticleSystem alone = library.newSystem();
        PlayingEffect killed = play(system);
        PlayingEffect kept = play(system);
        PlayingEffect reference = play(alone);
        List<Object> finished = new ArrayList<>();
        killed.setUserData("mine");
        killed.onFinish(effect -> finished.add(effect.userData()));
        run(system, 20);

        killed.kill();
        assertThat(killed.isFinished()).isTrue();
        assertThat(killed.bounds()).isEmpty();
        assertThat(system.particleCount()).isEqualTo(40);
        run(system, 30);
        run(alone, 50);
        assertThat(finished).containsExactly("mine");
        assertThat(positions(system, kept)).containsExactlyInAnyOrderElementsOf(positions(alone, reference));
    }

    @Test
    void aHandleThatHasFinishedDoesNotReachTheInstanceThatReusesItsStorage() {
        ParticleSystem system = withIntensity("mote");
        PlayingEffect old = play(system);
        run(system, 20);
        List<Seen> first = read(system, old);
        old.setParameter("intensity", 9);
        old.moveTo(5, 5, 5);
        old.stop();
        run(system, 40);
        PlayingEffect next = play(system);

        old.setTint(0, 0, 0, 0);
        old.setPaused(true);
        old.teleportTo(9, 9, 9);
        old.stop();
        old.kill();
        run(system, 20);
        assertThat(old.isFinished()).isTrue();
        assertThat(old.particleCount()).isZero();
        assertThat(read(system, next)).isEqualTo(first);
    }

    @Test
    void aFinishListenerMayRestartItsEffect() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", "0.09")
                        .launched("timeRange: {duration: 0.01}")
                        .owner())
                .newSystem();
        List<Long> steps = new ArrayList<>();
        play(system).onFinish(effect -> {
            steps.add(Math.round(system.time() / STEP));
            effect.restart();
        });
        run(system, 20);

        assertThat(steps).containsExactly(6L, 12L, 18L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void tintAndLayersApplyAtOnceToOneInstance(String dialect) {
        ParticleSystem system = library(
                        spray(dialect).initial("color", "[1, 0.5, 0.5, 1]").owner())
                .newSystem();
        PlayingEffect tinted = play(system);
        PlayingEffect plain = play(system);
        run(system, 5);
        tinted.setTint(0.5f, 1, 2, 0.25f);
        tinted.setLayers(0b110);

        assertThat(read(system, tinted))
                .hasSize(10)
                .allMatch(seen -> seen.color().equals(new Rgba(0.5f, 0.5f, 1, 0.25f)));
        assertThat(read(system, plain)).allMatch(seen -> seen.color().equals(new Rgba(1, 0.5f, 0.5f, 1)));
        Set<PlayingEffect> onLayer = new HashSet<>();
        system.read(0b100, particles -> onLayer.add(particles.effect()));
        assertThat(onLayer).containsExactly(tinted);
    }

    @Test
    void aHueShiftTurnsOrangeIntoAnEquallyVividBlue() {
        Project project = spray("mote")
                .initial("color", "[4, 1, 0, 1]")
                .owner()
                .root("parameters: [{type: 'Number', name: 'hue', value: 0}]")
                .project();
        project = Fixtures.with(
                project, "particleEffectDescriptors/0/bindings", "[{property: 'hueShift', parameter: 'hue'}]");
        ParticleSystem system = library("fire.mote", project).newSystem();
        PlayingEffect effect = play(system);
        effect.setParameter("hue", 210);
        run(system, 1);

        // Orange is at 15°, and 225° lies a quarter of the way back from blue to cyan.
        assertThat(read(system, effect).getFirst().color()).isEqualTo(new Rgba(0, 1, 4, 1));
    }

    @Test
    void gradientsAndCurvesCanBeSetOnAnInstance() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", "1")
                        .visual("type: 'ColorOverLife', bindings: [{property: 'gradient', parameter: 'colors'}]")
                        .visual("type: 'SizeOverLife', bindings: [{property: 'curve', parameter: 'size'}]")
                        .owner()
                        .root("parameters: [{type: 'Gradient', name: 'colors'}, {type: 'Curve', name: 'size'}]"))
                .newSystem();
        PlayingEffect effect = play(system);
        effect.setParameter("colors", GradientValue.of(new Rgba(1, 0, 0, 1), new Rgba(0, 0, 1, 1)));
        system.setParameter("size", CurveValue.of(0, 10));
        run(system, 15);

        Seen seen = read(system, effect).getFirst();
        assertThat(seen.color().b()).isCloseTo(0.25f, within(1e-3f));
        assertThat(seen.scale().x()).isCloseTo(0.5f, within(1e-3f));
    }

    @Test
    void oneSystemPlaysAndReloadsSeveralLibraries() {
        TestProject other = spray("mote")
                .emits(BOUND_RATE)
                .owner()
                .root("stepsPerSecond: 30, parameters: [{type: 'Number', name: 'intensity', value: 1}]");
        ParticleSystem system = library(spray("mote").owner()).newSystem();
        system.setParameter("intensity", 2);
        PlayingEffect main = play(system);
        PlayingEffect guest = system.play(library("other.mote", other.project()), "0");
        run(system, 10);
        assertThat(List.of(main.particleCount(), guest.particleCount())).containsExactly(20, 40);

        system.reload(library(
                "other.mote", TestProject.singleEmitter().burst(3).owner().project()));
        run(system, 2);
        assertThat(List.of(main.particleCount(), guest.particleCount())).containsExactly(24, 3);
    }

    @Test
    void aBadArgumentIsNamedAndChangesNothing() {
        ParticleSystem system = withIntensity("mote");
        PlayingEffect effect = play(system);
        PlayingEffect untouched = play(system);
        float[] flat = {1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 1, 0, 5, 5, 5, 1};
        float[] transposed = {1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        Map<String, Runnable> calls = Map.ofEntries(
                Map.entry("no parameter \"heat\"", () -> effect.setParameter("heat", 1)),
                Map.entry("finite", () -> effect.setParameter("intensity", Float.NaN)),
                Map.entry("takes numbers", () -> system.setParameter("intensity", CurveValue.of(1))),
                Map.entry("no trigger \"fire\"", () -> effect.trigger("fire")),
                Map.entry("speed", () -> effect.setSpeed(-1)),
                Map.entry("opacity", () -> effect.setTint(0, 0, 0, Float.NaN)),
                Map.entry("seek", () -> effect.seek(Double.POSITIVE_INFINITY)),
                Map.entry("z must", () -> effect.teleportTo(1, 1, Float.NaN)),
                Map.entry("quaternion", () -> effect.turnTo(0, 0, 0, 0)),
                Map.entry("each axis", () -> effect.scaleTo(2, 0, 2)),
                Map.entry("one plane", () -> effect.setTransform(flat)),
                Map.entry("transposed", () -> effect.setTransform(transposed)),
                Map.entry("16 floats", () -> effect.setTransform(new float[12])),
                Map.entry("budget", () -> system.setParticleBudget(-1)));

        calls.forEach((words, call) ->
                assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining(words));
        run(system, 10);
        assertThat(read(system, effect)).hasSize(20).isEqualTo(read(system, untouched));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void qualityAlsoAppliesToAnOutroThatARestartHasLeftBehind(boolean ofSystem) {
        ParticleSystem system = library(spray("mote")
                        .launched("timeRange: {duration: 5, startOn: 'Stop'}")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        run(system, 1);
        effect.stop();
        run(system, 10);
        effect.restart();
        run(system, 40);
        assertThat(effect.particleCount()).isPositive();

        if (ofSystem) {
            system.setQuality(0);
        } else {
            effect.setQuality(0);
        }
        run(system, 40);

        assertThat(effect.particleCount()).isZero();
    }

    @Test
    void movingAndSettingAParameterInEveryFrameAllocatesNothing() {
        ParticleSystem system = library(spray("mote")
                        .emits(BOUND_RATE)
                        .force("type: 'Vortex'")
                        .owner()
                        .root("parameters: [{type: 'Number', name: 'intensity', value: 1}]"))
                .newSystem();
        PlayingEffect effect = play(system);
        float[] mirrored = {-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
        com.sun.management.ThreadMXBean threads =
                ManagementFactory.getPlatformMXBean(com.sun.management.ThreadMXBean.class);
        long before = 0;
        for (int frame = 0; frame < 2000; frame++) {
            before = frame == 1000 ? threads.getCurrentThreadAllocatedBytes() : before;
            mirrored[12] = frame * 0.01f;
            effect.setTransform(mirrored);
            effect.setParameter("intensity", 1 - frame * 1e-4f);
            system.update(STEP);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1000);
    }

    @Test
    void eventsComeInTheSameOrderOnAnyNumberOfThreads() {
        IntFunction<List<String>> events = threads -> {
            ParticleSystem system = library(spray("mote").owner()).newSystem(threads);
            List<String> found = new ArrayList<>();
            system.onDeath(event -> found.add(event.effect().userData() + " " + event.position()));
            IntStream.range(0, 40).forEach(number -> system.play("0").setUserData(number));
            run(system, 40);
            return found;
        };

        assertThat(events.apply(4)).hasSizeGreaterThan(400).isEqualTo(events.apply(1));
    }

    @Test
    void warmingUpChangesNothingThatAGameSees() {
        EffectLibrary library = TestGame.library(TestGame.spray("mote").owner());
        ParticleSystem cold = library.newSystem();
        ParticleSystem warm = library.newSystem();
        List<ParticleEvent> deaths = new ArrayList<>();
        warm.onDeath(deaths::add);
        warm.warmUp(0.05);
        PlayingEffect expected = cold.play("0");
        PlayingEffect actual = warm.play("0");
        TestGame.run(cold, 10);
        TestGame.run(warm, 10);

        assertThat(deaths).isEmpty();
        assertThat(TestGame.read(warm, actual)).isNotEmpty().isEqualTo(TestGame.read(cold, expected));
    }
}
