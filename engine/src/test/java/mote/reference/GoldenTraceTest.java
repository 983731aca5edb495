package mote.reference;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.asset.AssetLoader;
import mote.model.asset.ImageDecoder;
import mote.model.asset.RgbaImage;
import mote.model.collision.ColliderShape;
import mote.model.format.ParsedProject;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.TraceWriter;
import mote.simulation.particle.WorkerPool;
import mote.spi.EmissionPattern;
import mote.spi.ForceField;
import mote.spi.Generator;
import mote.spi.MotionBehavior;
import mote.spi.Rgba;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import mote.spi.VisualBehavior;
import mote.testing.Fixtures;
import mote.testing.GeneratedFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Checks the traces that the manual gives to whoever ports the runtime. Saved effects depend on every bit of them. */
class GoldenTraceTest {
    private static final Path FOLDER = Path.of("../docs/traces");

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".mote"))
                    .map(name -> name.replace(".mote", ""))
                    .sorted()
                    .toList();
        }
    }

    private static Project read(String name) throws UnreadableProjectException {
        ParsedProject source = Fixtures.FORMAT.read(FOLDER.resolve(name + ".mote"));
        assertThat(source.problems()).isEmpty();
        return source.project();
    }

    @ParameterizedTest
    @MethodSource("names")
    void theEngineGivesTheSameBits(String name) throws IOException, UnreadableProjectException {
        Project project = read(name);
        Simulation simulation = new Simulation(
                project, new AssetLoader(new PgmDecoder()).load(project, FOLDER), WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        String frames = Stream.of(1, 2, 20, 45)
                .map(step -> TraceWriter.frame(Fixtures.run(simulation, step - (int) simulation.steps()), 1))
                .collect(Collectors.joining(",\n"));

        GeneratedFiles.assertUnchanged(
                FOLDER + "/" + name + ".trace.json", "{\"effect\":0,\"frames\":[\n" + frames + "\n]}\n");
    }

    @Test
    void everyTypeThatMovesOrColoursAParticleIsInOne() throws IOException, UnreadableProjectException {
        Set<Class<?>> traced = new HashSet<>();
        for (String name : names()) {
            ModuleCatalog.builtIn().root(read(name)).walk(node -> {
                node.variant().ifPresent(variant -> traced.add(variant.type()));
            });
        }

        assertThat(Stream.concat(
                                Stream.of(
                                                ForceField.class,
                                                MotionBehavior.class,
                                                VisualBehavior.class,
                                                SpawnShape.class,
                                                EmissionPattern.class,
                                                ColliderShape.class)
                                        .map(family -> new ValueType.Family(family, null)),
                                Stream.of(Vec3.class, Rgba.class)
                                        .map(value -> new ValueType.Family(Generator.class, value)))
                        .flatMap(family -> ModuleCatalog.builtIn().variants(family).stream())
                        .filter(variant -> !variant.isConfettiOnly() && !traced.contains(variant.type()))
                        .map(ModuleVariant::name))
                .isEmpty();
    }

    /** Reads the one image there, a binary PGM, which any port can too. */
    private static final class PgmDecoder implements ImageDecoder {
        @Override
        public RgbaImage decode(byte[] file) {
            String[] header = new String(file, StandardCharsets.ISO_8859_1).split("\\s", 5);
            int width = Integer.parseInt(header[1]);
            int height = Integer.parseInt(header[2]);
            ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
            header[4].chars().forEach(grey -> rgba.putInt(grey * 0x01010100 | 0xFF));
            return new RgbaImage(width, height, 1, rgba.array());
        }
    }
}
