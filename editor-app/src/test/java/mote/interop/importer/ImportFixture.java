package mote.interop.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.app.AppServices;
import mote.interop.image.PngWriter;
import mote.interop.importer.build.SrgbColor;
import mote.interop.importer.build.Texture;
import mote.model.format.Diagnostic;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.Emitter;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.testing.Fixtures;
import mote.testing.ParticleState;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a small source of each format, and the texture that they share: 2 × 4 pixels, with a red top left. */
abstract class ImportFixture {
    static final List<String> SOURCES = List.of(
            "embers.p", "fountain.plist", "whirl.pex", "old.tscn", "rocket.tscn", "Shell.prefab", "Cannon.prefab");
    static final AppServices SERVICES = AppServices.load("");
    static final Texture SPARK =
            Texture.painted("spark.png", 2, 4, (x, y) -> new SrgbColor(1, x + y == 0 ? 0 : 1, 1, 1));

    @TempDir
    Path folder;

    /** In a folder named as Unity's are, so that no search leaves it. */
    Path assets;

    @BeforeEach
    void copySources() throws IOException {
        assets = Files.createDirectories(folder.resolve("Assets"));
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/imports"))) {
            for (Path file : files.toList()) {
                Files.writeString(
                        assets.resolve(file.getFileName()),
                        Files.readString(file).replace("\r", ""));
            }
        }
        Files.write(assets.resolve("spark.png"), PngWriter.encode(SPARK.pixels()));
    }

    /** Imports a source after replacing pieces of its text, which are given in pairs. */
    ImportedEffect read(String name, String... replacements) throws IOException, UnreadableProjectException {
        Path file = assets.resolve(name);
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(file).content().contains(replacements[i]);
            Files.writeString(file, Files.readString(file).replace(replacements[i], replacements[i + 1]));
        }
        return SERVICES.importEffect(file);
    }

    static List<ParticleState> particles(ImportedEffect effect, String emitter, int steps) {
        Simulation simulation = new Simulation(effect.project(), effect.assets(), WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        return ParticleState.of(
                Fixtures.run(simulation, steps), emitter(effect, emitter).id());
    }

    static Asset<Emitter> emitter(ImportedEffect effect, String name) {
        return effect.project().assets().particleEmitterDescriptors().stream()
                .filter(emitter -> emitter.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static List<String> warnings(ImportedEffect effect) {
        return effect.warnings("").stream().map(Diagnostic::message).toList();
    }
}
