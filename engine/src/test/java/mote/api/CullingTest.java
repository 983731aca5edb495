package mote.api;

import static mote.testing.TestGame.STEP;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.positions;
import static mote.testing.TestGame.run;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CullingTest {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    @Test
    void boundsHoldTheSpritesAndCullingHidesByThem() {
        ParticleSystem system = systemOfOneSprite();
        PlayingEffect near = system.play("0");
        PlayingEffect far = system.play("0");
        far.moveTo(100, 0, 0);
        run(system, 2);
        system.cull(bounds -> bounds.min().x() < 50);

        ParticleState.assertNear(far.bounds().orElseThrow().min(), 95, -5, -5, 1e-4);
        ParticleState.assertNear(far.bounds().orElseThrow().max(), 105, 5, 5, 1e-4);
        assertThat(positions(system, near)).hasSize(1);
        assertThat(positions(system, far)).isEmpty();
        system.cull(_ -> true);
        assertThat(positions(system, far)).hasSize(1);
    }

    @Test
    void aSpriteWhoseCentreIsOutOfViewIsNotCulled() {
        ParticleSystem system = systemOfOneSprite();
        PlayingEffect effect = system.play("0");
        effect.moveTo(52, 0, 0);
        run(system, 2);
        system.cull(bounds -> bounds.min().x() < 50);

        assertThat(positions(system, effect)).hasSize(1);
    }

    @Test
    void anEffectThatFinishedWhileCulledIsSeenWhenRestarted() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", "0.1")
                        .launched("timeRange: {duration: 0.1}")
                        .owner())
                .newSystem();
        PlayingEffect effect = system.play("0");
        run(system, 2);
        system.cull(_ -> false);
        run(system, 20);
        assertThat(effect.isFinished()).isTrue();
        system.cull(_ -> true);
        effect.restart();
        run(system, 2);

        assertThat(positions(system, effect)).hasSize(1);
    }

    @Test
    void askingForBoundsLeavesAReadersColumnsAlone() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .burst(3000)
                        .initial("color", "{type: 'Random', minimum: [0, 0, 0, 1], maximum: [1, 1, 1, 1]}")
                        .owner())
                .newSystem();
        PlayingEffect effect = system.play("0");
        run(system, 2);
        List<Boolean> kept = new ArrayList<>();

        system.read(particles -> {
            float[] reds = particles.color().x();
            float[] before = reds.clone();
            kept.add(effect.bounds().isPresent() && Arrays.equals(reds, before));
        });

        assertThat(kept).containsExactly(true, true, true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void eachOfManyInstancesIsCulledByItsOwnParticles(String dialect) {
        ParticleSystem system = library(spray(dialect).owner()).newSystem();
        List<PlayingEffect> effects = playInARow(system, 10);
        run(system, 10);

        system.cull(bounds -> bounds.min().x() < 4500 && bounds.max().x() > 1500);

        assertThat(effects.stream().filter(effect -> !positions(system, effect).isEmpty()))
                .containsExactlyElementsOf(effects.subList(2, 5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void anEffectDoesNotTakeOverTheBoundsOfAKilledOne(String dialect) {
        ParticleSystem system = library(spray(dialect).owner()).newSystem();
        PlayingEffect killed = system.play("0");
        run(system, 10);
        assertThat(killed.bounds()).isPresent();

        killed.kill();
        PlayingEffect next = system.play("0");
        system.update(0);

        assertThat(next.bounds()).isEmpty();
    }

    /** A box is 72 bytes, unless the JIT does away with it. */
    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void cullingAllocatesLittleMoreThanTheBoxesThatItTests(String dialect) {
        ParticleSystem system = library(spray(dialect).owner()).newSystem();
        int instances = playInARow(system, 100).size();
        Predicate<Bounds> isVisible = _ -> false;
        long bytes = 0;
        for (int frame = 0; frame < 20; frame++) {
            system.update(STEP);
            long before = THREADS.getCurrentThreadAllocatedBytes();
            system.cull(isVisible);
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        }

        assertThat(bytes / instances).isLessThan(100);
    }

    /** The sprite's corners are 5 m from its centre. */
    private static ParticleSystem systemOfOneSprite() {
        return library(TestProject.singleEmitter().initial("scale", "[6, 8, 1]").owner())
                .newSystem();
    }

    private static List<PlayingEffect> playInARow(ParticleSystem system, int count) {
        List<PlayingEffect> effects = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            effects.add(system.play("0"));
            effects.getLast().moveTo(1000 * i, 0, 0);
        }
        return effects;
    }
}
