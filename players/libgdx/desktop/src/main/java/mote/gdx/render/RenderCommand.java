package mote.gdx.render;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration.GLEmulation;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.math.GridPoint2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import mote.api.PlayingEffect;
import mote.gdx.EffectAsset;
import mote.gdx.EffectPlayer;
import mote.gdx.EffectRenderer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** Plays an export for some steps, and writes what the player then draws. */
@Command(
        name = "render",
        description = "Takes the arguments of mote render, and draws through libGDX.",
        mixinStandardHelpOptions = true)
public final class RenderCommand implements Runnable {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.png")
    private Path output;

    @Option(names = "--step", required = true, paramLabel = "N")
    private int step;

    @Option(names = "--size", paramLabel = "WxH")
    private GridPoint2 size = new GridPoint2(640, 360);

    @Option(
            names = {"--samples", "--threads"},
            paramLabel = "N",
            description = "Ignored: the player post-processes at one sample, and simulates on one thread.")
    @SuppressWarnings({"UnusedVariable", "FieldCanBeFinal"})
    private int[] ignored;

    @Option(names = "--effect", paramLabel = "ID|NAME")
    private @Nullable String effect;

    @Option(names = "--param", paramLabel = "NAME=VALUE")
    private Map<String, String> parameters = new LinkedHashMap<>();

    @Option(names = "--stop-at", paramLabel = "SECONDS")
    private double stopTime = Double.POSITIVE_INFINITY;

    @Option(names = "--trigger", paramLabel = "NAME@SECONDS")
    private List<Trigger> triggers = new ArrayList<>();

    @Mixin
    private CameraOptions camera = new CameraOptions();

    private record Trigger(String name, double time) {}

    public static void main(String[] arguments) {
        System.exit(execute(arguments));
    }

    /** Returns the exit status. */
    public static int execute(String... arguments) {
        return new CommandLine(new RenderCommand())
                .setExpandAtFiles(false)
                .registerConverter(GridPoint2.class, RenderCommand::size)
                .registerConverter(Vector3.class, RenderCommand::point)
                .registerConverter(Trigger.class, RenderCommand::trigger)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(failure.getMessage());
                    return 1;
                })
                .execute(arguments);
    }

    @Override
    public void run() {
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(GLEmulation.GL30, 4, 1);
        configuration.setInitialVisible(false);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        writeFrame();
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    private void writeFrame() {
        EffectAsset asset =
                new EffectAsset(Gdx.files.absolute(file.toAbsolutePath().toString()));
        JsonValue project = new JsonReader().parse(asset.library().toJson());
        EffectPlayer player = new EffectPlayer(asset);
        parameters.forEach((name, value) -> player.system().setParameter(name, numbers(value)));
        play(
                player,
                effect == null ? player.play(asset) : player.play(asset, effect),
                project.getInt("stepsPerSecond"));

        EffectRenderer renderer = new EffectRenderer();
        renderer.setPostProcessing(true);
        FrameBuffer frame = new FrameBuffer(Pixmap.Format.RGBA8888, size.x, size.y, true);
        frame.begin();
        ScreenUtils.clear(Color.BLACK, true);
        camera.draw(renderer, player, project, size);
        Pixmap picture = Pixmap.createFromFrameBuffer(0, 0, size.x, size.y);
        frame.end();
        PixmapIO.writePNG(Gdx.files.absolute(output.toAbsolutePath().toString()), picture, -1, true);
        renderer.fallbacks().forEach(line -> System.err.println(file + ": warning: " + line));
        picture.dispose();
        frame.dispose();
        renderer.dispose();
    }

    /** Each event comes before the first step that starts at its time or later. */
    private void play(EffectPlayer player, PlayingEffect playing, int stepsPerSecond) {
        for (int taken = 0; taken <= step; taken++) {
            for (Trigger trigger : triggers) {
                if (stepsTo(trigger.time, stepsPerSecond) == taken) {
                    playing.trigger(trigger.name);
                }
            }
            if (stepsTo(stopTime, stepsPerSecond) == taken) {
                playing.stop();
            }
            if (taken < step) {
                player.system().update(1.0 / stepsPerSecond);
            }
        }
    }

    /** The margin is for times such as 0.1, which are a little above a whole step as doubles. */
    private static long stepsTo(double seconds, int stepsPerSecond) {
        return (long) Math.ceil(seconds * stepsPerSecond - 1e-4);
    }

    private static GridPoint2 size(String text) {
        require(text.matches("[1-9]\\d{0,4}x[1-9]\\d{0,4}"), "it needs a width and a height, such as 640x360");
        float[] sides = numbers(text.replace('x', ','));
        return new GridPoint2((int) sides[0], (int) sides[1]);
    }

    private static Vector3 point(String text) {
        require(numbers(text).length == 3, "it needs three numbers with commas between");
        return new Vector3(numbers(text));
    }

    private static Trigger trigger(String text) {
        int at = text.lastIndexOf('@');
        require(at >= 0, "it needs a name and a time, such as hit@1.5");
        return new Trigger(text.substring(0, at), Double.parseDouble(text.substring(at + 1)));
    }

    private static float[] numbers(String text) {
        FloatArray numbers = new FloatArray();
        Stream.of(text.split(",", -1)).map(Float::parseFloat).forEach(numbers::add);
        return numbers.toArray();
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new TypeConversionException(otherwise);
        }
    }
}
