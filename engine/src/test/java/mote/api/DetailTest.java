package mote.api;

import static mote.testing.ParticleState.assertNear;
import static mote.testing.TestGame.STEP;
import static mote.testing.TestGame.counts;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.play;
import static mote.testing.TestGame.positions;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.run;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailTest {
    private static final String LOOP = "timeRange: {duration: 1, loop: true}";

    private static ParticleSystem withLevels(String levels) {
        TestProject project =
                spray("mote").force("type: 'Directional'").launched(LOOP).owner();
        project.emitter(1)
                .emits("type: 'ConstantRate', rate: 60")
                .initial("lifetime", "0.5")
                .with("maxDetailLevel: 1")
                .launched(LOOP);
        project.emitter(2).with("maxDetailLevel: 0, holdUntilStopped: 0.5");
        return library("far.mote", Fixtures.with(project.project(), "particleEffectDescriptors/0/detailLevels", levels))
                .newSystem();
    }

    @ParameterizedTest
    @CsvSource({"5, 1, 60, 30, 1", "15, 1, 30, 15, 0", "25, 1, 12, 0, 0", "25, 4, 60, 30, 1"})
    void distanceThinsAndDropsEmitters(float distance, float size, long first, long second, long held) {
        ParticleSystem system = withLevels("[{distance: 20, quality: 0.2}, {distance: 10, quality: 0.5}]");
        PlayingEffect effect = play(system);
        effect.moveTo(100, 0, distance);
        effect.scaleTo(size);
        system.setViewer(100, 0, 0);
        run(system, 100);

        Map<String, Long> counts = counts(system, effect);
        assertThat(counts.get("0")).isCloseTo(first, within(1L));
        assertThat(counts.getOrDefault("1", 0L)).isCloseTo(second, within(1L));
        assertThat(counts.getOrDefault("2", 0L)).isEqualTo(held);

        system.setViewer(100, 0, distance);
        run(system, 1);
        assertThat(counts(system, effect)).containsEntry("2", 1L);
    }

    @Test
    void longStepsKeepTimeCountsAndPaths() {
        ParticleSystem system = withLevels("[{distance: 10, quality: 1, stepInterval: 4}]");
        PlayingEffect near = play(system);
        PlayingEffect far = play(system);
        far.moveTo(0, 0, 50);
        system.setViewer(0, 0, 0);
        int changes = 0;
        for (int frame = 0; frame < 81; frame++) {
            List<Vec3> before = positions(system, far);
            system.update(STEP);
            changes += before.equals(positions(system, far)) ? 0 : 1;
        }

        assertThat(changes).isEqualTo(21);
        assertThat(far.time()).isCloseTo(near.time(), within(1e-9));
        assertThat(counts(system, far).get("0")).isCloseTo(counts(system, near).get("0"), within(1L));
        Vec3 exact = positions(system, near).get(59 - 20);
        assertThat(positions(system, far))
                .anySatisfy(position -> assertNear(position, exact.x(), exact.y(), exact.z() + 50, 0.06));
    }

    @Test
    void aHiddenLoopSleepsAndWakesAsIfItHadPlayedOn() {
        ParticleSystem system = library(spray("mote").launched(LOOP).owner()).newSystem();
        PlayingEffect sleeper = play(system);
        PlayingEffect awake = play(system);
        List<PlayingEffect> dying = new ArrayList<>();
        sleeper.setSleepWhenHidden(true);
        run(system, 60);
        system.onDeath(event -> dying.add(event.effect()));
        sleeper.setVisible(false);
        run(system, 20);
        sleeper.setVisible(true);
        assertThat(read(system, sleeper)).isEqualTo(read(system, awake));

        system.cull(bounds -> bounds.max().x() > 50);
        sleeper.moveTo(100, 0, 0);
        run(system, 600);
        assertThat(dying).isNotEmpty().doesNotContain(sleeper);
        system.cull(bounds -> bounds.max().x() > 50);
        assertThat(positions(system, sleeper))
                .hasSizeBetween(59, 61)
                .allMatch(position -> Math.abs(position.x() - 100) < 1);
    }

    @Test
    void aHiddenOneShotAndAStoppedSleeperFinishOnTime() {
        ParticleSystem system = library(spray("mote").launched(LOOP).owner()).newSystem();
        PlayingEffect loop = play(system);
        PlayingEffect once = system.play(
                library(
                        "once.mote",
                        spray("mote")
                                .launched("timeRange: {duration: 1}")
                                .owner()
                                .project()),
                "0");
        for (PlayingEffect effect : List.of(loop, once)) {
            effect.setSleepWhenHidden(true);
            effect.setVisible(false);
        }
        run(system, 60);
        loop.stop();
        run(system, 31);

        assertThat(system.isFinished()).isTrue();
    }

    @Test
    void aBudgetShedsTheLeastImportantAndBringsLoopsBack() {
        ParticleSystem system = library(spray("mote").launched(LOOP).owner()).newSystem();
        PlayingEffect near = play(system);
        PlayingEffect far = play(system);
        PlayingEffect important = play(system);
        PlayingEffect once =
                system.play(library("once.mote", spray("mote").owner().project()), "0");
        far.moveTo(10, 0, 0);
        once.moveTo(20, 0, 0);
        important.moveTo(30, 0, 0);
        important.setPriority(1);
        system.setViewer(0, 0, 0);
        system.setParticleBudget(150);
        for (int frame = 0; frame < 120; frame++) {
            system.update(STEP);
            assertThat(system.particleCount()).isLessThanOrEqualTo(150);
        }
        assertThat(List.of(important, near)).allMatch(effect -> effect.particleCount() >= 59);
        assertThat(far.particleCount()).isZero();
        assertThat(far.isFinished()).isFalse();
        assertThat(once.isFinished()).isTrue();

        system.setViewer(9, 0, 0);
        run(system, 1);
        assertThat(far.particleCount()).isGreaterThanOrEqualTo(59);
        assertThat(near.particleCount()).isZero();
        near.stop();
        assertThat(near.isFinished()).isTrue();
    }
}
