package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.base.problem.TargetRuntime;
import mote.model.asset.LoadedAssets;
import mote.module.catalog.ModuleCatalog;
import mote.testing.ParticleState;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;

class DialectChecksTest {
    @Test
    void aMoteEmitterMayUseMotesTypesWhateverTheTarget() {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .shape("type: 'Torus'")
                .force("type: 'CurlNoise'")
                .visual("type: 'ColorOverLife'");

        assertThat(problems(emitter, TargetRuntime.MOTE)).isEmpty();
        assertThat(problems(emitter, TargetRuntime.CONFETTI)).isEmpty();
    }

    @Test
    void aLifetimeMustBeAboveZero() {
        assertThat(problems(TestProject.singleEmitter().initial("lifetime", "-1"), TargetRuntime.MOTE))
                .contains("ERROR: lifetime must be above 0 (found -1)");
    }

    @Test
    void aConfettiEmitterSaysWhatItIgnores() {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .with("dialect: 'confetti', shading: {blend: 'Additive'}")
                .launched("timeRange: {loop: true}")
                .collider("type: 'Plane'")
                .force("type: 'Directional', applyMode: 'Impulse'")
                .force("type: 'Flocking'");

        assertThat(problems(emitter, TargetRuntime.MOTE))
                .map(message -> message.replaceFirst(" has no effect on a confetti emitter.*", ""))
                .containsExactlyInAnyOrder(
                        "WARNING: shading",
                        "WARNING: loop",
                        "WARNING: colliderIds",
                        "WARNING: applyMode",
                        "WARNING: Flocking");
    }

    @Test
    void aMoteTypePlaysOnAConfettiEmitterButCannotGoToConfetti() {
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .with("dialect: 'confetti'")
                .burst(20)
                .shape("type: 'Ring'")
                .visual("type: 'SizeOverLife'");

        assertThat(ParticleState.of(emitter.after(2)))
                .hasSize(20)
                .allSatisfy(particles -> assertThat(particles.radius()).isCloseTo(1, within(1e-5)));
        assertThat(problems(emitter, TargetRuntime.MOTE)).isEmpty();
        assertThat(problems(emitter, TargetRuntime.CONFETTI))
                .containsExactlyInAnyOrder(
                        "ERROR: Confetti has no type Ring; use one of its own",
                        "ERROR: Confetti has no type SizeOverLife; use one of its own");
    }

    private static List<String> problems(TestProject.EmitterBuilder emitter, TargetRuntime runtime) {
        return new Validator(ModuleCatalog.builtIn())
                .checkFor(runtime, emitter.owner().project(), LoadedAssets.NONE).stream()
                        .map(problem -> problem.severity(runtime) + ": " + problem.message())
                        .toList();
    }
}
