package mote.web.expected;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.api.CurveValue;
import mote.api.DrawListBuilder;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.GradientValue;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.api.internal.SystemInternals;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.DrawList;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.simulation.TraceWriter;
import mote.spi.Rgba;
import mote.spi.Vec3;

/** Games that log all that they see. {@code test/scripted-games.ts} plays the same, line for line. */
final class ScriptedGames {
    private static final Camera CAMERA = new Camera(
            new float[] {0.8f, 0, 0.6f, 0, 0, 1, 0, 0, -0.6f, 0, 0.8f, 0, 0, -1, -8, 1},
            new float[] {1.5f, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1.002f, -1, 0, 0, -0.2f, 0},
            false);
    private static final HostTarget TARGET =
            new HostTarget(new Viewport(0, 0, 320, 240), PixelFormat.RGBA16F, ColorSpace.LINEAR, PixelFormat.DEPTH24);

    private final StringBuilder log = new StringBuilder();
    private final DrawListBuilder builder =
            DrawListBuilder.create(new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_ES_300, true, true, true));

    private ScriptedGames() {}

    static EffectLibrary load(Path file) throws EffectException {
        return EffectLibrary.load(file.toString(), path -> Files.readAllBytes(Path.of(path)));
    }

    /** Draws a file's first effect between steps, with post-processing. */
    static String drawn(Path file) throws EffectException {
        ScriptedGames game = new ScriptedGames();
        EffectLibrary library = load(file);
        ParticleSystem system = library.newSystem();
        game.builder.setPostProcessing(true);
        game.log(game.builder.prepare(system));
        system.play(library.effects().getFirst());
        for (int frame = 1; frame <= 40; frame++) {
            system.update(0.023);
            if (frame == 3 || frame == 40) {
                game.draw(system);
            }
        }
        return game.log.toString();
    }

    /** Plays the portal, the campfire and the fixture in one system. */
    static String play(List<Path> files) throws EffectException {
        ScriptedGames game = new ScriptedGames();
        game.play(load(files.get(0)), load(files.get(1)), load(files.get(2)));
        return game.log.toString();
    }

    private void play(EffectLibrary portals, EffectLibrary fires, EffectLibrary fixture) {
        ParticleSystem system = portals.newSystem();
        system.preload(fires);
        system.preload(fixture);
        log(builder.prepare(system));
        system.onMarker(event -> line("marker", event.name(), event.effect().userData(), hash(event.position())));
        system.onDeath(event -> line("death", event.emitter(), hash(event.position()), hash(event.velocity())));
        system.onCollision(event -> line("collision", event.emitter(), hash(event.position()), hash(event.velocity())));
        system.setColliders((from, move, radius, normal) -> {
            normal[0] = -1;
            return move[0] > 0 ? (float) ((1.0 - radius - from[0]) / move[0]) : 2;
        });
        system.setParameter("wind", 0.5f, 0, 0);

        PlayingEffect portal = system.play(portals.effects().getFirst());
        PlayingEffect fire = system.play(fires, fires.effects().getFirst(), 0.1f);
        PlayingEffect sparks = system.play(fixture, "sparks");
        sparks.setSeed(-5_000_000_000_000_000_001L);
        sparks.setUserData("mine");
        fire.setSeed(7);
        List<PlayingEffect> effects = List.of(portal, fire, sparks);
        effects.forEach(effect -> effect.onFinish(finished -> line("finish", effects.indexOf(finished))));

        for (int frame = 0; frame < 150; frame++) {
            fire.moveTo(frame / 32f, 0, -frame / 64f);
            portal.turnTo(0, frame / 128f, 0, 1);
            switch (frame) {
                case 10 -> fire.setParameter("intensity", 1.8f);
                case 15 ->
                    sparks.setParameter("colors", GradientValue.of(new Rgba(4, 1, 0, 1), new Rgba(0, 0, 2, 0.5f)));
                case 20 -> portal.trigger("enter");
                case 25 ->
                    sparks.setParameter("sizes", CurveValue.of(new float[] {0, 0.25f, 1}, new float[] {0, 2, 1}));
                case 30 -> fire.scaleTo(-1, 2, 1);
                case 35 -> sparks.setParameter("tint", 1, 0.5f, 0.25f, 1);
                case 40 -> fire.teleportTo(5, 1, 0);
                case 45 -> portal.setTint(2, 1, 0.5f, 0.75f);
                case 50 -> sparks.setTransform(new float[] {0, 0, 2, 0, 0, 2, 0, 0, -2, 0, 0, 0, -1, 0.5f, 0, 1});
                case 55 -> fire.setSpeed(1.5f);
                case 60 -> portal.setPaused(true);
                case 65 -> portal.setPaused(false);
                case 70 -> system.setQuality(0.5f);
                case 75 -> sparks.seek(0.4);
                case 80 -> portal.stop();
                case 85 -> system.cull(box -> box.min().x() < 1);
                case 95 -> system.cull(_ -> true);
                case 100 -> sparks.stop();
                case 105 -> system.reload(fires);
                case 110 -> system.setTimeScale(2);
                case 120 -> fire.kill();
                case 130 -> fire.restart();
                default -> {}
            }
            line(
                    "steps",
                    system.update(frame % 3 == 0 ? 0.031 : 0.009),
                    system.particleCount(),
                    fire.particleCount(),
                    hash((float) fire.time()),
                    sparks.isFinished());
            if (frame % 10 == 9) {
                line(TraceWriter.frame(SystemInternals.simulationOf(system), 5));
                draw(system);
                fire.bounds().ifPresent(box -> line("bounds", hash(box.min()), hash(box.max())));
                system.read(particles -> line(
                        "read",
                        particles.emitter(),
                        hash(Arrays.copyOfRange(particles.position().y(), particles.start(), particles.end())),
                        hash(Arrays.copyOfRange(particles.color().w(), particles.start(), particles.end()))));
            }
        }
    }

    private void draw(ParticleSystem system) {
        log(builder.build(system, CAMERA, TARGET, DrawListBuilder.ALL_LAYERS));
    }

    private void log(DrawList list) {
        line("list", hash(list.vertices()), hash(list.uniforms()), hash(list.table()), hash(list.lights()));
        for (Command command : list.commands()) {
            switch (command) {
                case DrawCall call ->
                    line(
                            "draw",
                            name(call.target),
                            call.viewport.width(),
                            name(call.program),
                            call.textures.stream().map(ScriptedGames::name).collect(Collectors.joining(",")),
                            call.firstUniform,
                            call.attributes.size(),
                            call.firstInstanceFloat,
                            name(call.mesh),
                            call.mode,
                            call.vertexCount,
                            call.instanceCount,
                            call.blend == null ? 0 : call.blend.destination(),
                            call.depthFunction,
                            call.writesDepth,
                            call.cullsBackFaces,
                            call.frontFace,
                            call.dependents);
                case Command.Load(Resource.Texture texture) ->
                    line(
                            "load",
                            name(texture),
                            texture.levels().get().stream()
                                    .map(level -> "" + Arrays.hashCode(level))
                                    .collect(Collectors.joining(",")));
                case Command.Load load -> line("load", name(load.resource()));
                case Command.Release release -> line("release", name(release.resource()));
                case Command.Clear clear ->
                    line("clear", name(clear.target()), hash(clear.red(), clear.green(), clear.blue(), clear.alpha()));
                case Command.Copy copy ->
                    line("copy", name(copy.from()), name(copy.to()), copy.area().height());
            }
        }
    }

    private static String name(Resource resource) {
        return switch (resource) {
            case null -> "null";
            case Resource.Program program ->
                "program:" + (program.vertexShader() + program.fragmentShader()).hashCode();
            case Resource.Texture texture ->
                "texture:" + texture.width() + ":" + texture.format().internalFormat + ":" + texture.wrap();
            case Resource.Mesh mesh -> "mesh:" + hash(mesh.vertices().get());
            case Resource.Target target ->
                "target:" + target.width() + ":" + (target.color() == null ? 0 : target.color().internalFormat);
            case Resource.Table _ -> "table";
        };
    }

    private void line(Object... words) {
        log.append(Stream.of(words).map(String::valueOf).collect(Collectors.joining(" ")))
                .append('\n');
    }

    private static int hash(DrawList.Floats floats) {
        return hash(Arrays.copyOf(floats.array(), floats.length()));
    }

    private static int hash(Vec3 vector) {
        return hash(vector.x(), vector.y(), vector.z());
    }

    private static int hash(float... values) {
        return Arrays.hashCode(values);
    }
}
