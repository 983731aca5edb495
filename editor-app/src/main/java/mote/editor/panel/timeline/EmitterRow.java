package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.base.json.JsonPath;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.LaunchKey;
import mote.editor.playback.MeasuredTriggerTimes;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.SubEmitterTriggers;
import mote.module.emission.BurstList;
import mote.module.emission.CountedBursts;
import mote.module.emission.PeriodicBurst;
import mote.spi.EmissionPattern;
import org.jspecify.annotations.Nullable;

/**
 * One launch on the timeline.
 *
 * @param trigger the trigger that starts it; empty if the effect does
 * @param startTimes the times at which it is started, in order; the last is infinite if there are more to come
 * @param bursts seconds from the start of a loop cycle
 * @param lifetime the longest lifetime of its particles
 */
record EmitterRow(
        SelectedItem item,
        JsonPath launch,
        String title,
        String trigger,
        int depth,
        boolean enabled,
        LaunchTimeSpan span,
        List<Double> startTimes,
        @Nullable Asset<EmissionPattern> pattern,
        List<Double> bursts,
        double lifetime)
        implements TimelineRow {

    /** Triggers can branch without end, and a longer list would be of no use. */
    private static final int MAX_ROWS = 500;

    /** An effect's launches, each followed by those that its particles trigger. A recursion is shown once. */
    static List<EmitterRow> of(AssetKey effect, Node root, MeasuredTriggerTimes triggerTimes) {
        List<EmitterRow> emitterRows = new ArrayList<>();
        effect.nodeIn(root).stream()
                .flatMap(node -> SelectedItem.launchesIn(node).stream())
                .forEach(launch -> add(launch, root, List.of(), triggerTimes, emitterRows));
        return List.copyOf(emitterRows);
    }

    @Override
    public String note() {
        return trigger.isEmpty() ? span.rules().badge() : trigger;
    }

    /**
     * Its transform track; empty for a {@code confetti} emitter, which has none, and if an edit has just removed the
     * launch.
     */
    Optional<KeyframeTrack> track(Node root) {
        return root.find(launch)
                .filter(node ->
                        node.value() instanceof EmitterLaunch && span.rules().hasTransformTracks())
                .map(node -> KeyframeTrack.ofLaunch(node, span.start()));
    }

    /** A time range in seconds. */
    record Interval(double start, double end) {}

    /** The ranges in which at least one instance is in its first loop cycle. */
    List<Interval> activeIntervals() {
        List<Interval> activeIntervals = new ArrayList<>();
        for (double second : startTimes) {
            double start = second + span.start() - span.triggerTime();
            boolean joins = !activeIntervals.isEmpty()
                    && (start <= activeIntervals.getLast().end() || Double.isInfinite(second));
            activeIntervals.add(
                    new Interval(joins ? activeIntervals.removeLast().start() : start, start + span.length()));
        }
        return activeIntervals;
    }

    double firstSpawn() {
        return span.start() + bursts.stream().min(Double::compare).orElse(0.0);
    }

    double lastSpawn() {
        double within = bursts.stream()
                .filter(time -> time <= span.length())
                .max(Double::compare)
                .orElse(span.length());
        return span.loops()
                ? Double.POSITIVE_INFINITY
                : span.start() + within + (startTimes.isEmpty() ? 0 : startTimes.getLast() - span.triggerTime());
    }

    /** Whether the user can change a burst's time, by itself or through an interval. */
    boolean canMoveBurst(int index) {
        EmissionPattern kind = pattern == null ? null : pattern.value();
        return kind instanceof BurstList
                || (index > 0 && (kind instanceof CountedBursts || kind instanceof PeriodicBurst));
    }

    void moveBurst(ProjectDraft draft, int index, double seconds) {
        AssetKey key = new AssetKey(
                AssetLibrary.PATTERNS, Objects.requireNonNull(pattern).id());
        if (pattern.value() instanceof BurstList) {
            draft.set(
                    key, "bursts/" + index + "/time", LaunchTimeSpan.roundTime(Math.clamp(seconds, 0, span.length())));
        } else {
            draft.set(key, "interval", LaunchTimeSpan.roundTime(Math.max(seconds / index, 0.01)));
        }
    }

    private static void add(
            Node launch,
            Node root,
            List<EmitterRow> ancestors,
            MeasuredTriggerTimes triggerTimes,
            List<EmitterRow> emitterRows) {
        Project project = Project.of(root);
        SelectedItem item = SelectedItem.ofLaunch(launch, project);
        Asset<Emitter> asset = Asset.find(
                        project.assets().particleEmitterDescriptors(),
                        item.asset().id())
                .orElse(null);
        if (asset == null
                || ancestors.stream().map(EmitterRow::launch).anyMatch(launch.address()::equals)
                || emitterRows.size() >= MAX_ROWS) {
            return;
        }
        Emitter emitter = asset.value();
        List<Double> startTimes = ancestors.isEmpty()
                ? List.of(0.0)
                : startTimesOf(LaunchKey.of(launch.address(), root), ancestors.getLast(), triggerTimes);
        // A trigger that never fires is still shown for editing, at its parent's first spawn.
        double first = startTimes.isEmpty() ? ancestors.getLast().firstSpawn() : startTimes.getFirst();
        LaunchTimeSpan span = new LaunchTimeSpan(
                ((EmitterLaunch) Objects.requireNonNull(launch.value())).timeRange(),
                emitter.rules(),
                !ancestors.isEmpty(),
                first);
        Asset<EmissionPattern> pattern = Asset.find(project.assets().emissionPatterns(), emitter.emissionPatternId())
                .orElse(null);

        EmitterRow emitterRow = new EmitterRow(
                item,
                launch.address(),
                DisplayNames.of(item.asset(), root),
                ancestors.isEmpty() ? "" : triggerOf(launch),
                ancestors.size(),
                asset.enabled(),
                span,
                startTimes,
                pattern,
                pattern == null ? List.of() : BurstTimes.of(pattern.value(), span, project.step()),
                longestLifetime(emitter, root));
        emitterRows.add(emitterRow);
        SubEmitterTriggers triggers = emitter.spawnTriggerDescriptor();
        if (triggers == null || ancestors.size() >= Integer.toUnsignedLong(triggers.maximumRecursionDepth())) {
            return;
        }
        List<EmitterRow> deeper =
                Stream.concat(ancestors.stream(), Stream.of(emitterRow)).toList();
        SelectedItem.launchesIn(item.asset().nodeIn(root).orElseThrow())
                .forEach(child -> add(child, root, deeper, triggerTimes, emitterRows));
    }

    /** If the effect was not played to its end, a trigger whose parent lives on is assumed to keep firing. */
    private static List<Double> startTimesOf(LaunchKey launch, EmitterRow parent, MeasuredTriggerTimes triggerTimes) {
        List<Double> seen = triggerTimes.of(launch);
        return seen.isEmpty() || parent.lastSpawn() + parent.lifetime() <= triggerTimes.knownUntil()
                ? seen
                : Stream.concat(seen.stream(), Stream.of(Double.POSITIVE_INFINITY))
                        .toList();
    }

    private static String triggerOf(Node launch) {
        Node parent = Objects.requireNonNull(launch.parent());
        return Objects.requireNonNull((parent.value() instanceof SubEmitterTriggers ? launch : parent).field())
                .label()
                .toLowerCase(Locale.ROOT);
    }

    /** The longest of the lifetimes that the emitter's generator holds; 0 if it holds none. */
    private static double longestLifetime(Emitter emitter, Node root) {
        DoubleSummaryStatistics lifetimes = new DoubleSummaryStatistics();
        root.find(new AssetKey(AssetLibrary.SPAWNERS, emitter.particleSpawnerId())
                        .addressIn(Project.of(root))
                        .then("lifetimeAttributeGenerator"))
                .ifPresent(generator -> generator.walk(node -> {
                    if (node.value() instanceof Float seconds
                            && Objects.requireNonNull(node.field()).isGeneric()) {
                        lifetimes.accept(Math.max(seconds, 0));
                    }
                }));
        return Math.max(lifetimes.getMax(), 0);
    }
}
