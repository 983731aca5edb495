package mote.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.asset.Pixels;
import mote.format.Defaults;
import mote.image.PngWriter;
import mote.json.Address;
import mote.problem.Player;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.ValueType;

/** Effects for tests, as changes to a small stream of particles that has nothing wrong with it. */
final class Drafts {
    static final String EMITTER = "assets/particleEmitterDescriptors/0/";
    static final String SPAWNER = "assets/particleSpawners/0/";

    private static final String STREAM = """
        {assets: {
          particleSpawners: [{id: 0, lifetimeAttributeGenerator: {type: 'Constant', value: 0.5}}],
          emissionPatterns: [{id: 0, type: 'ConstantRate', rate: 30}],
          particleEffectDescriptors: [{id: 0, name: 'Stream',
            emitterSpawnContexts: [{emitterDescriptorId: 0, timeRange: {duration: 0.5}}]}],
          particleEmitterDescriptors: [{id: 0, particleSpawnerId: 0, emissionPatternId: 0}]}}\
        """;

    private Drafts() {}

    /** Each change reads {@code address = terse JSON}. */
    static Project project(String... changes) {
        Defaults defaults = new Defaults(Outcome.HOST.schema());
        Project project = (Project) defaults.parse(STREAM, ValueType.Struct.of(Project.class));
        for (String change : changes) {
            String[] sides = change.split(" = ", 2);
            Node node = Outcome.HOST
                    .schema()
                    .root(project)
                    .find(Address.parse(sides[0]))
                    .orElseThrow();
            project = node.replace(defaults.parse(sides[1], node.type()), Project.class);
        }
        return project;
    }

    static String confetti(String... changes) {
        return Outcome.HOST.format().writeFor(Player.CONFETTI, project(changes));
    }

    static Path writeConfetti(Path folder, String... changes) throws IOException {
        return Files.writeString(folder.resolve("effect.json"), confetti(changes));
    }

    static Path writeMote(Path folder, String... changes) throws IOException {
        return Files.writeString(
                folder.resolve("effect.mote"), Outcome.HOST.format().write(project(changes)));
    }

    /** Writes an opaque PNG of one colour, given as {@code 0xRRGGBB}. */
    static void writeImage(Path file, int width, int height, int rgb) throws IOException {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        while (rgba.hasRemaining()) {
            rgba.putInt(rgb << 8 | 0xFF);
        }
        Files.createDirectories(file.getParent());
        Files.write(file, PngWriter.encode(new Pixels(width, height, 4, rgba.array())));
    }

    static Path resource(String name) {
        try {
            return Path.of(Drafts.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
