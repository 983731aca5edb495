package mote.cli;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import mote.base.json.JsonPath;
import mote.base.problem.TargetRuntime;
import mote.interop.image.PngWriter;
import mote.kernel.schema.Node;
import mote.kernel.schema.ValueType;
import mote.model.asset.RgbaImage;
import mote.model.format.DefaultValues;
import mote.model.project.Project;

/** Effects for tests, as changes to a small stream of particles that has nothing wrong with it. */
final class TestEffects {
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

    private TestEffects() {}

    /** Each change reads {@code address = terse JSON}. */
    static Project project(String... changes) {
        DefaultValues defaults = new DefaultValues(CommandResult.SERVICES.schema());
        Project project = (Project) defaults.parse(STREAM, ValueType.Struct.of(Project.class));
        for (String change : changes) {
            String[] sides = change.split(" = ", 2);
            Node node = CommandResult.SERVICES
                    .schema()
                    .root(project)
                    .find(JsonPath.parse(sides[0]))
                    .orElseThrow();
            project = node.replace(defaults.parse(sides[1], node.type()), Project.class);
        }
        return project;
    }

    static String confetti(String... changes) {
        return CommandResult.SERVICES.format().writeFor(TargetRuntime.CONFETTI, project(changes));
    }

    static Path writeConfetti(Path folder, String... changes) throws IOException {
        return Files.writeString(folder.resolve("effect.json"), confetti(changes));
    }

    static Path writeMote(Path folder, String... changes) throws IOException {
        return Files.writeString(
                folder.resolve("effect.mote"), CommandResult.SERVICES.format().write(project(changes)));
    }

    /** Writes an opaque PNG of one colour, given as {@code 0xRRGGBB}. */
    static void writeImage(Path file, int width, int height, int rgb) throws IOException {
        ByteBuffer rgba = ByteBuffer.allocate(4 * width * height);
        while (rgba.hasRemaining()) {
            rgba.putInt(rgb << 8 | 0xFF);
        }
        Files.createDirectories(file.getParent());
        Files.write(file, PngWriter.encode(new RgbaImage(width, height, 4, rgba.array())));
    }

    static Path resource(String name) {
        try {
            return Path.of(TestEffects.class.getResource("/" + name).toURI());
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
