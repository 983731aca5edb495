package mote.bake;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import mote.app.EventSchedule;
import mote.base.cache.TableCache;
import mote.base.json.JsonWriter;
import mote.gl.render.FrameSettings;
import mote.gl.render.MatteSettings;
import mote.gl.render.OffscreenRenderer;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.module.emission.RateOverDistance;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.simulation.Simulation;
import mote.simulation.dialect.mote.ParticleStore;
import mote.simulation.particle.WorkerPool;
import mote.stage.ScenarioPlayer;

/** Plays a bake's source, and renders it at given times. It starts again whenever it is asked for an earlier time. */
final class FramePlayer {
    private final BakeSource source;
    private final OffscreenRenderer renderer;
    private final WorkerPool workers;
    private final ProgressListener progress;
    private final TableCache tableCache = new TableCache();
    private final ElementList list = new ElementList();
    private final Set<Integer> emittersSeen = new HashSet<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** It is left where the last pass ended. */
    private ScenarioPlayer player;

    /** The effect at one time. It is valid only during the call that it is passed to. */
    interface Snapshot {
        LinearFrame render(MatteSettings matte);
    }

    FramePlayer(BakeSource source, OffscreenRenderer renderer, WorkerPool workers, ProgressListener progress) {
        this.source = source;
        this.renderer = renderer;
        this.workers = workers;
        this.progress = progress;
        renderer.gpuSimulator().releaseBuffers();
        player = start();
    }

    PlayRange findRange(BakeTiming timing) {
        return new PlayRangeFinder(source, start(), timing).find(progress);
    }

    double particleCountAt(double time) {
        seek(time, "Timing", 0);
        return player.simulation().particleCount();
    }

    /** Passes on the effect at each of the ascending times, with that time's index. The hidden are emitters' ids. */
    void play(
            String stage,
            double[] times,
            FrameSettings frameSettings,
            Set<Integer> hidden,
            ObjIntConsumer<Snapshot> consumer) {
        if (times.length > 0 && player.stepsTo(times[0]) < 0) {
            renderer.gpuSimulator().releaseBuffers();
            player = start();
        }
        Simulation simulation = player.simulation();
        ElementListBuilder builder = new ElementListBuilder(simulation);
        for (int number = 0; number < times.length; number++) {
            seek(times[number], stage, (double) number / times.length);
            FrameSettings now = source.frameAt(times[number], player, frameSettings);
            builder.fill(list, now.viewpoint(), emitter -> !hidden.contains(emitter));
            emittersSeen.addAll(simulation.contents().particlesByEmitter().keySet());
            emittersSeen.removeAll(source.hidden());
            consumer.accept(
                    matte -> new LinearFrame(now.width(), now.height(), renderer.renderWithAlpha(list, now, matte)),
                    number);
        }
        warnings.addAll(simulation.warnings());
    }

    /** The ids of those that have had particles, and that the source does not hide. */
    Set<Integer> emittersSeen() {
        return emittersSeen;
    }

    /** What went wrong in playing, a sentence each. */
    List<String> warnings() {
        return Stream.concat(warnings.stream(), movementWarning().stream()).toList();
    }

    /** A projectile that stands still is only its head. */
    private Optional<String> movementWarning() {
        AssetLibrary library = source.project().assets();
        List<String> idle = player.simulation().contents().stores().stream()
                .map(ParticleStore::emitter)
                .filter(emitter ->
                        !emittersSeen.contains(emitter.id()) && !source.hidden().contains(emitter.id()))
                .filter(emitter ->
                        Asset.find(library.emissionPatterns(), emitter.source().emissionPatternId())
                                        .orElseThrow()
                                        .value()
                                instanceof RateOverDistance)
                .map(emitter -> JsonWriter.quote(emitter.name()))
                .distinct()
                .toList();
        return idle.isEmpty()
                ? Optional.empty()
                : Optional.of("nothing comes from " + String.join(" or ", idle)
                        + " until the effect moves; give it a --speed, or bake a scenario");
    }

    /** Reports progress after each step, which is where a bake can be cancelled. */
    private void seek(double time, String stage, double fraction) {
        progress.onProgress(stage, fraction);
        player.seek(time, () -> progress.onProgress(stage, fraction));
    }

    private ScenarioPlayer start() {
        ScenarioPlayer started =
                source.start(workers, tableCache, renderer.gpuSimulator().capabilities(), EventSchedule.NONE);
        started.simulation().keepPreviousStep();
        return started;
    }
}
