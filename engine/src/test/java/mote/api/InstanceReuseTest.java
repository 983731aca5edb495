package mote.api;

import static mote.testing.TestGame.STEP;
import static mote.testing.TestGame.library;
import static mote.testing.TestGame.read;
import static mote.testing.TestGame.spray;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What lies behind a finished handle is reused, which a game must not notice. */
class InstanceReuseTest {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private static final int HANDLES = 12;

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void handlesPlayAlikeWhetherOrNotTheirInstancesAreReused(String dialect) {
        // Any setting but its place keeps an instance from being reused, even one that changes nothing.
        List<Object> kept = playAtRandom(dialect, effect -> effect.setLayers(1));

        assertThat(playAtRandom(dialect, _ -> {})).hasSizeGreaterThan(10_000).isEqualTo(kept);
    }

    @Test
    void aFrameThatStartsAndStopsTenInstancesAllocatesUnderAKilobyte() {
        ParticleSystem system = library(spray("mote").owner()).newSystem();
        PlayingEffect[] effects = new PlayingEffect[50];
        long before = 0;
        for (int i = 0; i < 6000; i++) {
            before = i == 5000 ? THREADS.getCurrentThreadAllocatedBytes() : before;
            int slot = i % effects.length;
            if (effects[slot] != null) {
                effects[slot].stop();
            }
            effects[slot] = system.play("0");
            effects[slot].moveTo(slot, 0, 0);
            effects[slot].turnTo(0.6f, 0, 0, 0.8f);
            if (i % 10 == 0) {
                system.update(STEP);
            }
        }

        assertThat((THREADS.getCurrentThreadAllocatedBytes() - before) / 100).isLessThan(1000);
    }

    /** Returns all that a game could see. */
    private static List<Object> playAtRandom(String dialect, Consumer<PlayingEffect> onStart) {
        ParticleSystem system =
                library(spray(dialect).initial("lifetime", "0.1").owner()).newSystem();
        List<Object> seen = new ArrayList<>();
        system.onDeath(event -> seen.add(event.effect().userData()));
        List<PlayingEffect> effects = new ArrayList<>();
        Random random = new Random(1);
        for (int frame = 0; frame < 600; frame++) {
            if (frame % 3 == 0) {
                PlayingEffect started = system.play("0");
                started.setUserData(frame);
                started.onFinish(effect -> seen.add("finished " + effect.userData()));
                onStart.accept(started);
                effects.add(started);
            }
            if (effects.size() > HANDLES) {
                effects.removeFirst().kill();
            }
            effects.forEach(effect -> randomCall(random).accept(effect));
            system.update(STEP);
            for (PlayingEffect effect : effects) {
                seen.addAll(List.of(effect.time(), effect.isFinished(), effect.particleCount(), effect.bounds()));
                seen.add(read(system, effect));
            }
            system.cull(bounds -> bounds.min().x() < 5);
        }
        return seen;
    }

    private static Consumer<PlayingEffect> randomCall(Random random) {
        float value = random.nextFloat(0.5f, 2);
        return switch (random.nextInt(150)) {
            case 0, 1, 2, 3, 4, 5, 6, 7 -> PlayingEffect::stop;
            case 8, 9, 10, 11, 12, 13 -> PlayingEffect::kill;
            case 14, 15, 16 -> PlayingEffect::restart;
            case 17, 18 -> effect -> effect.seek(value / 10);
            case 19, 20, 21, 22, 23 -> effect -> effect.moveTo(5 * value, value, -value);
            case 24, 25, 26, 27 -> effect -> effect.turnTo(value, 1, 2, 3);
            case 28, 29, 30 -> effect -> effect.scaleTo(value);
            case 31 -> effect -> effect.scaleTo(-value, 1, 1);
            case 32 -> effect -> effect.setTint(value, 1, 1, 1);
            case 33 -> effect -> effect.setSpeed(value);
            case 34 -> effect -> effect.setSeed(7);
            default -> _ -> {};
        };
    }
}
