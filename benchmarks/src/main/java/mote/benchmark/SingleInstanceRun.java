package mote.benchmark;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mote.api.EffectException;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;
import mote.model.project.Effect;
import mote.model.project.Project;

/**
 * Times the emitters and particles of a {@link GameLoadRun} with no instances of their own. A trigger starts each copy
 * of an effect within one instance, so that they share full blocks, a clock, a place and a draw order. That leaves what
 * the kernels and the emitters cost, however instances are stored.
 */
public final class SingleInstanceRun {
    private static final String TRIGGER = "again";
    /** An effect that lasts for this many frames is taken to be endless. */
    private static final int MAX_FRAMES = 3000;

    private final ParticleSystem system;
    private final PlayingEffect instance;
    private final int copies;
    private final int lifetimeFrames;
    private int frame;

    /** Each copy is stopped after some frames or, for 0, plays to its end. */
    private SingleInstanceRun(Path file, int copies, int framesUntilStop) throws EffectException {
        this.copies = copies;
        lifetimeFrames = framesUntilStop > 0 ? framesUntilStop : framesOf(EffectLibrary.load(file));
        Project project =
                startedByTrigger(BenchmarkScenes.read(file.toAbsolutePath().toString()), framesUntilStop);
        byte[] text = BenchmarkScenes.textOf(project).getBytes(StandardCharsets.UTF_8);
        String name = file.getFileName().toString();
        EffectLibrary library = EffectLibrary.load(
                name, path -> path.equals(name) ? text : Files.readAllBytes(file.resolveSibling(path)));
        system = library.newSystem(1);
        instance = system.play(library.effects().getFirst());
    }

    /** It is run as {@link GameLoadRun} is. */
    public static void main(String[] arguments) throws EffectException {
        int count = Integer.parseInt(arguments[0]);
        int replaced = Integer.parseInt(arguments[1]);
        List<SingleInstanceRun> runs = new ArrayList<>();
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            runs.add(new SingleInstanceRun(
                    Path.of(file), count / (arguments.length - 2), replaced == 0 ? 0 : count / replaced));
        }
        List<DrawListMaker> drawLists =
                runs.stream().map(run -> new DrawListMaker(run.system)).toList();
        GameLoad load = new GameLoad(
                runs.stream().map(run -> run.system).toList(),
                1,
                0,
                _ -> runs.getFirst().instance,
                () -> drawLists.forEach(Runnable::run));
        Runnable start = () -> runs.forEach(SingleInstanceRun::startCopies);
        GameLoadRun.serve(load, start, start);
    }

    /** Starts as many copies in this frame as keep their number steady. */
    private void startCopies() {
        int due = lifetimeFrames == MAX_FRAMES
                ? (frame < copies ? 1 : 0)
                : (frame + 1) * copies / lifetimeFrames - frame * copies / lifetimeFrames;
        for (int i = 0; i < due; i++) {
            instance.trigger(TRIGGER);
        }
        frame++;
    }

    private static Project startedByTrigger(Project project, int framesUntilStop) {
        Effect effect = project.assets().particleEffectDescriptors().getFirst().value();
        Project changed = project;
        for (int i = 0; i < effect.emitterSpawnContexts().size(); i++) {
            String timing = "particleEffectDescriptors/0/emitterSpawnContexts/" + i + "/timeRange/";
            changed = BenchmarkScenes.with(changed, timing + "startOn", "'Trigger'");
            changed = BenchmarkScenes.with(changed, timing + "trigger", "'" + TRIGGER + "'");
            if (framesUntilStop > 0) {
                changed = BenchmarkScenes.with(changed, timing + "duration", String.valueOf(framesUntilStop / 60.0));
            }
        }
        return changed;
    }

    private static int framesOf(EffectLibrary library) {
        ParticleSystem alone = library.newSystem(1);
        alone.play(library.effects().getFirst());
        int frames = 0;
        for (; frames < MAX_FRAMES && !alone.isFinished(); frames++) {
            alone.update(1.0 / 60 + 1e-9);
        }
        return frames;
    }
}
