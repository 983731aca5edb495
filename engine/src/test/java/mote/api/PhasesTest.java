package mote.api;

import static mote.testing.ParticleState.assertNear;
import static mote.testing.TestGame.counts;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.play;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.model.project.Project;
import mote.testing.Fixtures;
import mote.testing.TestGame.Seen;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PhasesTest {
    /**
     * Emitter 0 is an intro, 1 a loop, 2 an outro and 3 waits for a trigger. Each particle lives a quarter of a second.
     */
    private static TestProject phased() {
        TestProject project = new TestProject();
        project.emitter(0).burst(2).initial("lifetime", "0.25").launched("timeRange: {duration: 0.1}");
        project.emitter(1)
                .emits("type: 'ConstantRate', rate: 60")
                .initial("lifetime", "0.25")
                .launched("timeRange: {duration: 0.1, loop: true}");
        project.emitter(2)
                .burst(5)
                .initial("lifetime", "0.25")
                .launched("timeRange: {duration: 0.1, loop: true, startOn: 'Stop'}");
        project.emitter(3)
                .burst(3)
                .initial("lifetime", "0.25")
                .launched("timeRange: {spawnTime: 0.05, duration: 0.1, startOn: 'Trigger', trigger: 'hit'}");
        return project;
    }

    @Test
    void anEffectHasAnIntroALoopAndAnOutroThatPlaysOnce() {
        ParticleSystem system = library(phased()).newSystem();
        PlayingEffect effect = play(system);
        run(system, 5);
        assertThat(counts(system, effect)).containsOnlyKeys("0", "1");
        run(system, 55);
        assertThat(counts(system, effect)).containsOnlyKeys("1");

        effect.stop();
        run(system, 1);
        effect.stop();
        run(system, 10);
        assertThat(counts(system, effect)).containsEntry("2", 5L);
        run(system, 6);
        assertThat(effect.isFinished()).isTrue();
    }

    @Test
    void eachFiringOfATriggerStartsItsEmittersAfterTheirDelay() {
        ParticleSystem system = library(phased()).newSystem();
        PlayingEffect effect = play(system);
        run(system, 30);
        effect.trigger("hit");
        effect.trigger("hit");
        run(system, 2);
        assertThat(counts(system, effect)).doesNotContainKey("3");
        run(system, 2);
        assertThat(counts(system, effect)).containsEntry("3", 6L);

        effect.stop();
        effect.trigger("hit");
        run(system, 5);
        assertThat(counts(system, effect)).containsEntry("3", 6L);
    }

    @Test
    void killingRestartingAndStoppingBeforeTheStartPlayNoOutro() {
        ParticleSystem system = library(phased()).newSystem();
        PlayingEffect killed = play(system);
        PlayingEffect restarted = play(system);
        PlayingEffect delayed = system.play("0", 5);
        run(system, 30);
        killed.kill();
        restarted.restart();
        delayed.stop();
        run(system, 2);

        assertThat(counts(system, restarted)).containsOnlyKeys("0", "1");
        assertThat(List.of(killed, delayed)).allMatch(PlayingEffect::isFinished);
    }

    @Test
    void anEffectThatOnlyWaitsForATriggerLastsUntilItIsStopped() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", "0.1")
                        .launched("timeRange: {duration: 0.1, startOn: 'Trigger', trigger: 'fire'}")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        run(system, 100);
        assertThat(effect.isFinished()).isFalse();
        effect.trigger("fire");
        run(system, 1);
        assertThat(effect.particleCount()).isOne();

        effect.stop();
        run(system, 10);
        assertThat(effect.isFinished()).isTrue();
    }

    @Test
    void aHeldParticleWaitsInMidLifeKeepsMovingAndThenLivesTheRest() {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", "1")
                        .initial("linearVelocity", "[1, 0, 0]")
                        .visual("type: 'SizeOverLife', curve: {keys: [{interpolation: 'Linear'}, {time: 1, value: 5}]}")
                        .visual("type: 'FadeOut', duration: {value: 0.5, space: 'Absolute'}")
                        .with("holdUntilStopped: 0.4")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        run(system, 600);
        Seen held = read(system, effect).getFirst();
        assertThat(held.scale().x()).isCloseTo(0.4f, within(1e-3f));
        assertThat(held.color().a()).isOne();
        assertNear(held.position(), 10, 0, 0, 1e-3);

        effect.stop();
        run(system, 21);
        Seen leaving = read(system, effect).getFirst();
        assertThat(leaving.scale().x()).isCloseTo(0.75f, within(1e-3f));
        assertThat(leaving.color().a()).isCloseTo(0.5f, within(1e-3f));
        run(system, 17);
        assertThat(effect.isFinished()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"100000, true", "30, false"})
    void aStopRemovesParticlesThatWouldLiveForTenMinutes(String lifetime, boolean finishes) {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .initial("lifetime", lifetime)
                        .launched("timeRange: {duration: 0.1}")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        run(system, 30);
        effect.stop();
        run(system, 1);

        assertThat(effect.isFinished()).isEqualTo(finishes);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'RateCurve', rate: 60, curve: {keys: [{interpolation: 'Linear'}, {time: 1, value: 1}]}",
                "'PeriodicBurst', count: 6, interval: 0.1"
            })
    void anEmitterCanGoOnAsAtItsEndUntilItIsStopped(String pattern) {
        ParticleSystem system = library(TestProject.singleEmitter()
                        .emits("type: " + pattern)
                        .launched("timeRange: {duration: 0.5, untilStopped: true}")
                        .owner())
                .newSystem();
        PlayingEffect effect = play(system);
        run(system, 63);
        int before = effect.particleCount();
        run(system, 120);

        assertThat(effect.particleCount() - before).isEqualTo(120);
    }

    @Test
    void aNestedEffectStopsByItselfAndPlaysItsOutro() {
        Project project = phased().project();
        project = Fixtures.with(
                project,
                "particleEffectDescriptors",
                "[{id: 0, innerEffects: [{effectId: 1, delay: 0.5, duration: 1}]}, {id: 1, emitterSpawnContexts: ["
                        + "{emitterDescriptorId: 1, timeRange: {loop: true}}, {emitterDescriptorId: 2, timeRange: {duration: 0.1, startOn: 'Stop'}}]}]");
        ParticleSystem system = library("nested.mote", project).newSystem();
        PlayingEffect effect = play(system);
        PlayingEffect stoppedEarly = play(system);
        run(system, 10);
        stoppedEarly.stop();
        run(system, 1);
        assertThat(stoppedEarly.isFinished()).isTrue();

        run(system, 79);
        assertThat(counts(system, effect)).containsOnlyKeys("1");
        run(system, 1);
        assertThat(counts(system, effect)).containsEntry("2", 5L);
        run(system, 16);
        assertThat(effect.isFinished()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.5, 2})
    void aPrewarmedEmitterAppearsFullWhenItsNestedEffectBegins(double delay) {
        Project project = Fixtures.with(
                phased().project(),
                "particleEffectDescriptors",
                "[{id: 0, innerEffects: [{effectId: 1, delay: " + delay + "}]}, {id: 1, emitterSpawnContexts: ["
                        + "{emitterDescriptorId: 1, timeRange: {duration: 1.5, prewarm: 1}}]}]");
        ParticleSystem system = library("nested.mote", project).newSystem();
        PlayingEffect effect = play(system);
        PlayingEffect stoppedEarly = play(system);
        run(system, 3);
        stoppedEarly.stop();
        run(system, (int) Math.round(delay * 60) - 3);
        assertThat(effect.particleCount()).isZero();
        assertThat(stoppedEarly.isFinished()).isTrue();

        run(system, 1);
        assertThat(effect.particleCount()).isEqualTo(15);
        run(system, 29);
        assertThat(effect.particleCount()).isEqualTo(15);
        run(system, 17);
        assertThat(effect.isFinished()).isTrue();
    }
}
