package acme;

import java.nio.file.Path;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;

/** Plays one second of a file and prints its particles. */
public final class Game {
    public static void main(String[] arguments) throws EffectException {
        EffectLibrary library = EffectLibrary.load(Path.of(arguments[0]));
        System.out.println("warnings: " + library.warnings());
        ParticleSystem system = library.newSystem();
        system.play("Show");
        system.update(1);
        system.read(particles -> {
            for (int i = particles.start(); i < particles.end(); i++) {
                System.out.printf(
                        "at %s %s %s, size %s, green %s%n",
                        particles.position().x()[i],
                        particles.position().y()[i],
                        particles.position().z()[i],
                        particles.scale().x()[i],
                        particles.color().y()[i]);
            }
        });
    }
}
