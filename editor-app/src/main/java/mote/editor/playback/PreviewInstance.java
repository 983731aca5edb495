package mote.editor.playback;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.gpu.GpuCapabilities;
import mote.simulation.particle.WorkerPool;
import mote.stage.PlannedEffect;
import mote.stage.RigidTransform;
import mote.stage.ScenarioPlan;
import mote.stage.ScenarioPlayer;
import mote.stage.StageScene;
import org.jspecify.annotations.Nullable;

/** The current effect or scenario in a simulation of its own, under the preview's {@link InstanceControls}. */
public final class PreviewInstance {
    private static final int BACKGROUND_BUDGET_DIVISOR = 8;

    private final ScenarioPlayer player;
    private InstanceControls controls;

    /** It starts at time 0. */
    PreviewInstance(
            DesiredSimulationState target, WorkerPool workers, TableCache tableCache, GpuCapabilities capabilities) {
        Simulation simulation = new Simulation(target.project(), target.assets(), workers, tableCache, capabilities);
        target.applyParameters(simulation);
        controls = target.controls();
        StageScene stage = StageScene.of(target.project(), target.assets());
        List<PlannedEffect> plans = target.scenario()
                .map(scenario ->
                        new ScenarioPlan(target.project(), scenario, stage, () -> controls.pointer()).effects())
                .orElseGet(() -> target.effectAsset().stream()
                        .map(effect -> PlannedEffect.alone(target.project(), effect.id(), controls.events(), stage)
                                .movedBy(controls::positionAt))
                        .toList());
        player = new ScenarioPlayer(simulation, stage, plans);
        target.effectAsset()
                .filter(_ -> controls.detailLevel() > 0)
                .flatMap(effect -> effect.value().sortedDetailLevels().stream()
                        .skip(controls.detailLevel() - 1L)
                        .findFirst())
                .ifPresent(level -> player.setViewerDistance(level.distance()));
    }

    /** Creates one for a background thread. It runs beside the visible one, and so has smaller budgets. */
    public static PreviewInstance inBackground(DesiredSimulationState target, GpuCapabilities capabilities) {
        PreviewInstance preview =
                new PreviewInstance(target, WorkerPool.SINGLE_THREADED, new TableCache(), capabilities);
        preview.simulation().divideBudgets(BACKGROUND_BUDGET_DIVISOR);
        return preview;
    }

    public Simulation simulation() {
        return player.simulation();
    }

    public ScenarioPlayer player() {
        return player;
    }

    /** They may differ from the old only in the pointer, and in events at times that it has not reached. */
    void setControls(InstanceControls changed) {
        controls = changed;
        if (changed.scenario() == null) {
            player.setEvents(changed.events());
        }
    }

    /** Returns the seconds from its start to the end of its last step. */
    public double time() {
        return player.time();
    }

    /** Takes one step of the project's length, or more at a detail level with longer steps. */
    public void step() {
        player.step();
    }

    /** Returns the state of an effect's first instance. */
    PlaybackStatus.Instance status(@Nullable Integer effectId, double drawnTime) {
        return player.played().stream()
                .filter(played -> Objects.equals(played.plan().effectId(), effectId))
                .findFirst()
                .map(played -> statusOf(played.plan(), played.instance(), drawnTime))
                .orElse(PlaybackStatus.Instance.NONE);
    }

    /** Returns the sounds of the markers that its effects reach before they are stopped. */
    List<PlaybackStatus.SoundCue> sounds() {
        return player.played().stream()
                .map(ScenarioPlayer.Played::plan)
                .flatMap(plan -> simulation().compiled().effect(plan.effectId()).orElseThrow().markers().stream()
                        .filter(marker -> marker.time() <= plan.events().stopTime())
                        .flatMap(marker -> Stream.ofNullable(marker.sound())
                                .map(sound -> new PlaybackStatus.SoundCue(plan.start() + marker.time(), sound))))
                .distinct()
                .toList();
    }

    private PlaybackStatus.Instance statusOf(PlannedEffect plan, EffectInstance instance, double drawnTime) {
        RigidTransform place = plan.path().apply(Math.max(drawnTime - plan.start(), 0));
        StageScene stage = player.stageAt(drawnTime);
        Map<String, RigidTransform> sockets = new HashMap<>();
        instance.sockets().forEach(socket -> stage.bone(socket).ifPresent(bone -> sockets.put(socket, bone)));
        return new PlaybackStatus.Instance(
                instance.triggers(),
                instance.playbacks().isEmpty()
                        ? 0
                        : instance.playbacks().getFirst().playback().detailLevel,
                plan.start(),
                place,
                sockets);
    }
}
