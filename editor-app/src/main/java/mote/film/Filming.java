package mote.film;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import mote.bake.Bakery;
import mote.draw.DrawList;
import mote.draw.Viewpoint;
import mote.gl.render.Renderer;
import mote.gl.render.Shot;
import mote.gl.render.Stage;
import mote.paint.Painter;
import mote.particle.Crew;
import mote.project.Look;
import mote.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** One filming of an effect, on the thread whose OpenGL context the renderer belongs to. */
public final class Filming {
    /** Pixels along the longer side of a picture that is drawn only to be measured. */
    private static final int TRIAL_SIDE = 128;
    /** A steady effect shows its outline in so many particles, however few moments they are taken from. */
    private static final int TELLING_CROWD = 400_000;

    /** The most moments that the first, rough framing looks at, and the second. */
    private static final int ROUGH_MOMENTS = 8;

    private static final int FINE_MOMENTS = 32;
    /**
     * The share of the frame that automatic framing leaves free at each side, and in which bloom and strays fade out.
     */
    private static final float MARGIN = 0.06f;
    /** Of a step. A moment so near to one is drawn as that step is. */
    private static final double SLACK = 1e-3;
    /** Streaks cross the whole frame, and would show as a box if they faded only where the rest does. */
    private static final float FLARE_FEATHER = 0.5f;

    private static final int MULTISAMPLING = 4;

    private final Subject subject;
    private final Take take;
    private final Renderer renderer;
    private final Crew crew;
    private final Progress progress;
    private final Bakery bakery = new Bakery();
    private final DrawList list = new DrawList();
    private final Set<Integer> emittersSeen = new HashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Left where the last playing ended. */
    private @Nullable Simulation playing;

    private Filming(Subject subject, Take take, Renderer renderer, Crew crew, Progress progress) {
        this.subject = subject;
        this.take = take;
        this.renderer = renderer;
        this.crew = crew;
        this.progress = progress;
    }

    /**
     * On one machine, the same subject and take always give the same footage.
     *
     * @throws OptionsException if the take cannot cover the effect
     * @throws IllegalArgumentException if the frames are too large or too many
     */
    public static Footage of(Subject subject, Take take, Renderer renderer, Crew crew, Progress progress) {
        try {
            return new Filming(subject, take, renderer, crew, progress).film();
        } finally {
            renderer.swarms().forget();
        }
    }

    private Footage film() {
        Timing timing = take.timing();
        PlayRange range = new PlayRangeFinder(subject, start(), timing).find(progress);
        Scheduler scheduler = new Scheduler(timing, range);
        take.requireRoomFor(scheduler.schedule().frames());
        Composition composition = take.composition();
        Optional<Viewpoint> framed =
                composition.automatic() ? frame(scheduler.schedule().times(), range) : Optional.empty();
        Viewpoint camera = Framer.zoomed(framed.orElse(composition.camera()), composition.zoom());
        float feather = Math.max(composition.feather(), framed.isPresent() ? MARGIN : 0);
        Trimmer trimmer = new Trimmer(times -> visibility(times, camera, feather));
        scheduler = new Scheduler(timing, trimmer.trim(range, timing, scheduler.schedule()));
        scheduler.requireFit();
        Schedule schedule = scheduler.schedule();
        take.requireRoomFor(schedule.frames());
        warnings.addAll(scheduler.warnings());
        List<Footage.Frame> frames = draw(schedule, camera, feather);
        if (schedule.overlap() > 0) {
            Seam.hide(frames);
        }
        return new Footage(
                take,
                List.copyOf(frames),
                schedule.rate(),
                camera,
                Approximations.of(subject.project(), emittersSeen, take.finish()),
                List.copyOf(warnings));
    }

    private Optional<Viewpoint> frame(double[] times, PlayRange range) {
        Framer framer = new Framer((float) take.width() / take.height());
        double crowd = range instanceof PlayRange.Steady
                ? playedTo(times[0], "Timing", 0).particleCount()
                : 0;
        int moments = (int) Math.clamp(TELLING_CROWD / crowd, 1, ROUGH_MOMENTS);
        double[] few = atMost(moments, times);
        double[] many = atMost(moments * FINE_MOMENTS / ROUGH_MOMENTS, times);
        return framer.frame(
                        take.composition().camera(),
                        Framer.TRIAL_FILL,
                        view -> measure(view, few).whole())
                .flatMap(rough -> framer.frame(
                        rough, 1 - 2 * MARGIN, view -> measure(view, many).bulk()));
    }

    private Spread measure(Viewpoint view, double[] times) {
        Shot shot = trial(view);
        Spread spread = new Spread(shot.width(), shot.height());
        play("Framing", times, shot, matteOf(shot), (plate, _) -> spread.add(plate));
        return spread;
    }

    /** At which of the times anything can be seen. */
    private BitSet visibility(double[] times, Viewpoint camera, float feather) {
        BitSet seen = new BitSet();
        // A spark that shows in a trial picture may be lost in a smaller frame.
        boolean small = Math.max(take.width(), take.height()) < TRIAL_SIDE;
        Shot shot = small ? shot(camera) : trial(camera);
        play("Trimming", times, shot, small ? finalMatteOf(shot, feather) : matteOf(shot), (plate, number) -> {
            plate.feather(feather);
            seen.set(number, !plate.extent().isEmpty());
        });
        return seen;
    }

    private Supplier<float[]> matteOf(Shot trial) {
        return () -> renderer.matte(list, trial, 1, 0);
    }

    /** Bloom and flare are left out, as they reach further in a small picture. */
    private Shot trial(Viewpoint view) {
        double scale = (double) TRIAL_SIDE / Math.max(take.width(), take.height());
        Look look = subject.project().look();
        return new Shot(
                (int) Math.ceil(take.width() * scale),
                (int) Math.ceil(take.height() * scale),
                0,
                view,
                new Look(look.exposure(), look.toneMapper(), 0, 0, 0, 0),
                Stage.BLACK);
    }

    private Shot shot(Viewpoint camera) {
        int samples = take.supersampling() == 1 ? MULTISAMPLING : 0;
        return new Shot(
                take.width(), take.height(), samples, camera, subject.project().look(), Stage.BLACK);
    }

    private Supplier<float[]> finalMatteOf(Shot shot, float feather) {
        return () -> renderer.matte(list, shot, take.supersampling(), feather > 0 ? FLARE_FEATHER : 0);
    }

    /** A loop's first frames are held back, and each is shown through the frame that comes one cycle later. */
    private List<Footage.Frame> draw(Schedule schedule, Viewpoint camera, float feather) {
        Shot shot = shot(camera);
        Queue<Plate> opening = new ArrayDeque<>();
        List<Footage.Frame> frames = new ArrayList<>();
        List<Extent> extents = new ArrayList<>();
        play("Drawing", schedule.times(), shot, finalMatteOf(shot, feather), (plate, number) -> {
            if (number < schedule.overlap()) {
                opening.add(plate);
                return;
            }
            if (number >= schedule.frames()) {
                plate.fadeInto(opening.remove(), (number - schedule.frames() + 1f) / (schedule.overlap() + 1));
            }
            plate.feather(feather);
            extents.add(plate.extent());
            frames.add(plate.print(take.finish(), take.depth(), schedule.time(number % schedule.frames())));
        });
        Collections.rotate(frames, schedule.overlap());
        judgeFraming(extents);
        judgeDepth(frames);
        return frames;
    }

    private void judgeDepth(List<Footage.Frame> frames) {
        long coarse = frames.stream().filter(Footage.Frame::coarse).count();
        if (coarse > 0) {
            warnings.add("at 8 bits, dense smoke is over " + Rounding.TOLERANCE + "/255 off against white in " + coarse
                    + " of " + frames.size() + " frames; set the bits to 16");
        }
    }

    private void judgeFraming(List<Extent> extents) {
        long cut = extents.stream().filter(Extent::touchesEdge).count();
        if (extents.stream().allMatch(Extent::isEmpty)) {
            warnings.add("nothing can be seen in any frame");
        } else if (cut > 0) {
            warnings.add("the effect touches the edge of its cell in " + cut + " of " + extents.size()
                    + " frames, and will look cut off; zoom out, or feather the edges");
        }
    }

    /** Hands over a plate and its number at each of the rising times. */
    private void play(String stage, double[] times, Shot shot, Supplier<float[]> matte, ObjIntConsumer<Plate> taker) {
        Simulation simulation = notPast(times[0]);
        Painter painter = new Painter(simulation, subject.assets());
        for (int number = 0; number < times.length; number++) {
            double steps = times[number] / subject.project().exactStep();
            playedTo(times[number], stage, (double) number / times.length);
            double back = simulation.steps() - steps;
            painter.fill(list, shot.viewpoint(), shot.height(), back < SLACK ? 0 : (float) back, _ -> true);
            emittersSeen.addAll(simulation.particlesByEmitter().keySet());
            taker.accept(new Plate(shot.width(), shot.height(), matte.get()), number);
        }
        warnings.addAll(simulation.warnings());
    }

    private Simulation playedTo(double time, String stage, double share) {
        Simulation simulation = notPast(time);
        progress.reach(stage, share);
        for (double wanted = stepsToShow(time, simulation); simulation.steps() < wanted; ) {
            simulation.step();
            progress.reach(stage, share);
        }
        return simulation;
    }

    /** Starting again is slow for an effect that is prewarmed, so it is done only to go back in time. */
    private Simulation notPast(double time) {
        if (playing == null || playing.steps() > stepsToShow(time, playing)) {
            renderer.swarms().forget();
            playing = start();
            playing.keepEarlierStep();
        }
        return playing;
    }

    private double stepsToShow(double time, Simulation simulation) {
        return Math.max(
                Math.ceil(time / subject.project().exactStep() - SLACK),
                Prewarming.stepsToShowTheStart(simulation, subject.effect()));
    }

    private Simulation start() {
        return subject.start(crew, bakery, renderer.swarms().hardware());
    }

    /** The first is among them, and the last if there is room. */
    private static double[] atMost(int most, double[] times) {
        return times.length <= most
                ? times
                : IntStream.range(0, most)
                        .mapToDouble(i -> times[i * (times.length - 1) / Math.max(most - 1, 1)])
                        .toArray();
    }
}
