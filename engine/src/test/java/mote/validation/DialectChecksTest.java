package mote.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.problem.Player;
import mote.testing.Rig;
import mote.testing.Seen;
import org.junit.jupiter.api.Test;

class DialectChecksTest {
    @Test
    void aMoteEmitterMayUseMotesTypesWhateverTheTarget() {
        Rig.Draft emitter =
                Rig.lone().shape("type: 'Torus'").force("type: 'CurlNoise'").visual("type: 'ColorOverLife'");

        assertThat(problems(emitter, Player.MOTE)).isEmpty();
        assertThat(problems(emitter, Player.CONFETTI)).isEmpty();
    }

    @Test
    void aLifetimeMustBeAboveZero() {
        assertThat(problems(Rig.lone().born("lifetime", "-1"), Player.MOTE))
                .contains("ERROR: lifetime must be above 0 (found -1)");
    }

    @Test
    void aConfettiEmitterSaysWhatItIgnores() {
        Rig.Draft emitter = Rig.lone()
                .with("dialect: 'confetti', shading: {blend: 'Additive'}")
                .launched("timeRange: {loop: true}")
                .collider("type: 'Plane'")
                .force("type: 'Directional', applyMode: 'Impulse'")
                .force("type: 'Flocking'");

        assertThat(problems(emitter, Player.MOTE))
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
        Rig.Draft emitter = Rig.lone()
                .with("dialect: 'confetti'")
                .burst(20)
                .shape("type: 'Ring'")
                .visual("type: 'SizeOverLife'");

        assertThat(Seen.of(emitter.after(2)))
                .hasSize(20)
                .allSatisfy(seen -> assertThat(seen.radius()).isCloseTo(1, within(1e-5)));
        assertThat(problems(emitter, Player.MOTE)).isEmpty();
        assertThat(problems(emitter, Player.CONFETTI))
                .containsExactlyInAnyOrder(
                        "ERROR: Confetti has no type Ring; use one of its own",
                        "ERROR: Confetti has no type SizeOverLife; use one of its own");
    }

    private static List<String> problems(Rig.Draft emitter, Player player) {
        return new Validator(Catalog.builtIn())
                .checkFor(player, emitter.rig().project(), Assets.NONE).stream()
                        .map(problem -> problem.severity(player) + ": " + problem.message())
                        .toList();
    }
}
