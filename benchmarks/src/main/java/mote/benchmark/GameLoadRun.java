package mote.benchmark;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import org.joml.Matrix4fc;

/**
 * Times one {@link GameLoad} on whichever engine is on the class path, this one or the first release's, as a
 * {@link TimingProcess}. That release has a system for each file, so here each has too.
 */
public final class GameLoadRun {
    /** The requests: to time some frames, and to do so with one more instance starting in each. */
    static final String STEADY = "steady";

    static final String STARTING = "starting";

    private static final int TURN_FRAMES = 21;

    private GameLoadRun() {}

    /**
     * The arguments are the number of instances, how many to replace in each frame, and the files. The system property
     * {@code warm} is the number of frames to warm up for, and {@code release}, {@code uneven}, {@code uncached} and
     * {@code empty} are flags.
     */
    public static void main(String[] arguments) throws EffectException, ReflectiveOperationException {
        List<ParticleSystem> systems = new ArrayList<>();
        List<String> effects = new ArrayList<>();
        List<Runnable> drawLists = new ArrayList<>();
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            EffectLibrary library = EffectLibrary.load(Path.of(file));
            systems.add(library.newSystem(1));
            systems.getLast().setQuality(Boolean.getBoolean("empty") ? 0 : 1);
            effects.add(library.effects().getFirst());
            drawLists.add(
                    Boolean.getBoolean("release")
                            ? releaseDrawLists(systems.getLast())
                            : new DrawListMaker(systems.getLast()));
        }
        IntFunction<PlayingEffect> play =
                index -> systems.get(index % systems.size()).play(effects.get(index % systems.size()));
        GameLoad load =
                new GameLoad(systems, 1, Integer.parseInt(arguments[0]), play, () -> drawLists.forEach(Runnable::run));
        load.hasUnevenFrames = Boolean.getBoolean("uneven");
        int replaced = Integer.parseInt(arguments[1]);
        serve(load, () -> load.replace(replaced), () -> load.instances[0] = play.apply(0));
    }

    /** Warms up, and then answers requests until its input ends. */
    static void serve(GameLoad load, Runnable steady, Runnable starting) {
        load.measure(Integer.getInteger("warm"), steady);
        load.emptiesCaches = Boolean.getBoolean("uncached");
        System.out.println("{}");
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        requests.lines().forEach(request -> {
            GameLoad.Figures figures = load.measure(TURN_FRAMES, request.equals(STARTING) ? starting : steady);
            System.out.println("{\"medianMs\": " + figures.step() + ", \"drawListMs\": " + figures.drawList() + "}");
        });
    }

    /** That release has no public draw list, so this does what its {@code EffectRenderer} does. */
    private static Runnable releaseDrawLists(ParticleSystem system) throws ReflectiveOperationException {
        Class<?> drawable = Class.forName("mote.paint.Drawable");
        Class<?> hardware = Class.forName("mote.swarm.Hardware");
        Class<?> sight = Class.forName("mote.paint.Sight");
        Class<?> drawList = Class.forName("mote.draw.DrawList");
        drawable.getMethod("runOn", hardware)
                .invoke(system, hardware.getField("NONE").get(null));
        Object painter = drawable.getMethod("painter").invoke(system);
        Method fill = painter.getClass().getMethod("fill", drawList, sight, float.class, IntPredicate.class);
        Method lag = drawable.getMethod("lag");
        Object list = drawList.getConstructor().newInstance();
        Object camera = sight.getConstructor(Matrix4fc.class, Matrix4fc.class, int.class)
                .newInstance(GameLoad.VIEW, GameLoad.PROJECTION, 1080);
        IntPredicate all = _ -> true;
        return () -> {
            try {
                fill.invoke(painter, list, camera, lag.invoke(system), all);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError(e.getMessage(), e);
            }
        };
    }
}
