package mote.testing;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.model.project.Project;
import mote.spi.Column;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** Plays test projects through the public API, as a game would. */
public final class TestGame {
    public static final double STEP = 1.0 / 60;

    /** A particle as a game reads it. */
    public record Seen(String emitter, Vec3 position, Vec3 velocity, Vec3 scale, Rgba color) {}

    private TestGame() {}

    public static EffectLibrary library(TestProject project) {
        return library("effect.mote", project.project());
    }

    public static EffectLibrary library(String path, Project project) {
        try {
            return EffectLibrary.load(path, _ -> Fixtures.FORMAT.write(project).getBytes(StandardCharsets.UTF_8));
        } catch (EffectException e) {
            throw new AssertionError(e);
        }
    }

    /** An emitter that sprays 120 particles a second, each for half a second. */
    public static TestProject.EmitterBuilder spray(String dialect) {
        return TestProject.singleEmitter()
                .dialect(dialect)
                .emits("type: 'ConstantRate', rate: 120")
                .initial("lifetime", "0.5")
                .initial("linearVelocity", "{type: 'Random', minimum: [-1, 1, -1], maximum: [1, 2, 1]}");
    }

    public static void run(ParticleSystem system, int steps) {
        for (int i = 0; i < steps; i++) {
            system.update(STEP);
        }
    }

    public static List<Seen> read(ParticleSystem system, PlayingEffect effect) {
        List<Seen> found = new ArrayList<>();
        system.read(particles -> {
            for (int i = particles.start();
                    i < particles.end() && particles.effect().equals(effect);
                    i++) {
                Column color = particles.color();
                found.add(new Seen(
                        particles.emitter(),
                        vector(particles.position(), i),
                        vector(particles.velocity(), i),
                        vector(particles.scale(), i),
                        new Rgba(color.x()[i], color.y()[i], color.z()[i], color.w()[i])));
            }
        });
        return found;
    }

    public static List<Vec3> positions(ParticleSystem system, PlayingEffect effect) {
        return read(system, effect).stream().map(Seen::position).toList();
    }

    /** Returns how many particles of an instance each emitter has. */
    public static Map<String, Long> counts(ParticleSystem system, PlayingEffect effect) {
        return read(system, effect).stream().collect(Collectors.groupingBy(Seen::emitter, Collectors.counting()));
    }

    /** Starts the first effect with a fixed seed. */
    public static PlayingEffect play(ParticleSystem system) {
        PlayingEffect effect = system.play("0");
        effect.setSeed(7);
        return effect;
    }

    private static Vec3 vector(Column column, int index) {
        return new Vec3(column.x()[index], column.y()[index], column.z()[index]);
    }
}
