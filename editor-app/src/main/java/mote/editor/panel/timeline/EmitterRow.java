package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.app.EventSchedule;
import mote.base.json.JsonPath;
import mote.base.json.JsonWriter;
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
 * @param note its phase, or for a sub-emitter the trigger that starts it
 * @param startTimes the times at which it is started, in order; the last is infinite if there are more to come
 * @param bursts seconds from the start of a loop cycle
 * @param lifetime the longest lifetime of its particles
 * @param heldAt the fraction of their lifetime at which they wait for a stop; null if they do not
 */
record EmitterRow(
        SelectedItem item,
        JsonPath launch,
        String title,
        String note,
        int depth,
        boolean enabled,
        LaunchTimeSpan span,
        List<Double> startTimes,
        @Nullable Asset<EmissionPattern> pattern,
        List<Double> bursts,
        double lifetime,
        @Nullable Float heldAt)
        implements TimelineRow {

    /** Triggers can branch without end, and a longer list would be of no use. */
    private static final int MAX_ROWS = 500;

    /** An effect's launches, each followed by those that its particles trigger. A recursion is shown once. */
    static List<EmitterRow> of(AssetKey effect, Node root, MeasuredTriggerTimes triggerTimes, EventSchedule events) {
        List<EmitterRow> emitterRows = new ArrayList<>();
        effect.nodeIn(root).stream()
                .flatMap(node -> SelectedItem.launchesIn(node).stream())
                .forEach(launch -> add(launch, root, List.of(), triggerTimes, events, emitterRows));
        boolean hasPhases = emitterRows.stream()
                .anyMatch(row -> row.depth == 0
                        && (row.lastsUntilStopped() || row.span.startOn() != EmitterLaunch.StartOn.PLAY));
        return emitterRows.stream()
                .map(row -> hasPhases && row.note.isEmpty() ? row.withNote(row.phase()) : row)
                .toList();
    }

    /** What it is waiting for, if nothing in the preview starts it; otherwise empty. */
    String awaited() {
        return !startTimes.isEmpty()
                ? ""
                : switch (span.startOn()) {
                    case PLAY -> "";
                    case STOP -> "waits for Stop";
                    case TRIGGER ->
                        "waits for the trigger "
                                + JsonWriter.quote(span.timing().trigger());
                };
    }

    private String phase() {
        return switch (span.startOn()) {
            case PLAY -> lastsUntilStopped() ? "loop" : "intro";
            case STOP -> "outro";
            case TRIGGER -> "on trigger";
        };
    }

    private boolean lastsUntilStopped() {
        return span.isEndless() || heldAt != null || hasEndlessParticles();
    }

    /** Whether its particles live so long that the stop removes them. */
    private boolean hasEndlessParticles() {
        return span.rules().hasPhases() && !span.isOutro() && lifetime >= Emitter.ENDLESS_LIFETIME;
    }

    private EmitterRow withNote(String words) {
        return new EmitterRow(
                item, launch, title, words, depth, enabled, span, startTimes, pattern, bursts, lifetime, heldAt);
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
        return Math.min(
                span.cutOff(),
                span.isEndless()
                        ? Double.POSITIVE_INFINITY
                        : span.start()
                                + within
                                + (startTimes.isEmpty() ? 0 : startTimes.getLast() - span.triggerTime()));
    }

    /** Whether its bar shows its particles' lives, because it spawns only in bursts. */
    boolean isBursting() {
        return pattern != null && BurstTimes.isBursting(pattern.value()) && !bursts.isEmpty();
    }

    /** When the last particle of its first cycle would die, if no stop had a say. */
    double lifeEnd() {
        return span.start()
                + bursts.stream()
                        .filter(time -> time <= span.length())
                        .max(Double::compare)
                        .orElse(span.length())
                + lifetime;
    }

    /** Whether the end of its particles' lives is shown, and can be dragged. */
    boolean hasLifeEnd() {
        return lifetime > 0
                && heldAt == null
                && !hasEndlessParticles()
                && (isBursting() || (!span.isEndless() && startTimes.size() <= 1));
    }

    /** Scales its particles' lifetimes, so that the longest is some seconds. */
    void setLifetime(ProjectDraft draft, double seconds) {
        Emitter emitter =
                (Emitter) item.asset().in(draft.project()).orElseThrow().value();
        lifetimesOf(emitter, draft.root())
                .forEach(node -> draft.set(
                        node.address(),
                        LaunchTimeSpan.roundTime((Float) Objects.requireNonNull(node.value()) * seconds / lifetime)));
    }

    /** When its last particle is gone; infinite if that takes a stop, and there is none. */
    double lastDeath() {
        if (hasEndlessParticles()) {
            return span.stopTime();
        }
        double unheld = lastSpawn() + lifetime;
        return heldAt == null ? unheld : Math.max(unheld, span.stopTime() + (1 - heldAt) * lifetime);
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
            EventSchedule events,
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
        EmitterLaunch.TimeRange timing = ((EmitterLaunch) Objects.requireNonNull(launch.value())).timeRange();
        List<Double> startTimes = ancestors.isEmpty()
                ? events.startTimesOf(timing, emitter.rules())
                : startTimesOf(LaunchKey.of(launch.address(), root), ancestors.getLast(), triggerTimes);
        // What is never started is still shown for editing: at 0, or at its parent's first spawn.
        double first = !startTimes.isEmpty()
                ? startTimes.getFirst()
                : ancestors.isEmpty() ? 0 : ancestors.getLast().firstSpawn();
        boolean isOutro = ancestors.isEmpty()
                ? LaunchTimeSpan.startOn(timing, emitter.rules(), false) == EmitterLaunch.StartOn.STOP
                : ancestors.getLast().span.isOutro();
        LaunchTimeSpan span =
                new LaunchTimeSpan(timing, emitter.rules(), !ancestors.isEmpty(), first, isOutro, events.stopTime());
        Asset<EmissionPattern> pattern = Asset.find(project.assets().emissionPatterns(), emitter.emissionPatternId())
                .orElse(null);

        EmitterRow emitterRow = new EmitterRow(
                item,
                launch.address(),
                DisplayNames.of(item.asset(), root),
                ancestors.isEmpty() ? emitter.rules().badge() : triggerOf(launch),
                ancestors.size(),
                asset.enabled(),
                span,
                startTimes,
                pattern,
                pattern == null ? List.of() : BurstTimes.of(pattern.value(), span, project.step()),
                longestLifetime(emitter, root),
                emitter.rules().hasPhases() && !isOutro ? emitter.holdUntilStopped() : null);
        emitterRows.add(emitterRow);
        SubEmitterTriggers triggers = emitter.spawnTriggerDescriptor();
        if (triggers == null || ancestors.size() >= Integer.toUnsignedLong(triggers.maximumRecursionDepth())) {
            return;
        }
        List<EmitterRow> deeper =
                Stream.concat(ancestors.stream(), Stream.of(emitterRow)).toList();
        SelectedItem.launchesIn(item.asset().nodeIn(root).orElseThrow())
                .forEach(child -> add(child, root, deeper, triggerTimes, events, emitterRows));
    }

    /** If the effect was not played to its end, a trigger whose parent lives on is assumed to keep firing. */
    private static List<Double> startTimesOf(LaunchKey launch, EmitterRow parent, MeasuredTriggerTimes triggerTimes) {
        List<Double> seen = triggerTimes.of(launch);
        return seen.isEmpty() || parent.lastDeath() <= triggerTimes.knownUntil()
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
        return lifetimesOf(emitter, root).stream()
                .mapToDouble(node -> (Float) Objects.requireNonNull(node.value()))
                .reduce(0, Math::max);
    }

    private static List<Node> lifetimesOf(Emitter emitter, Node root) {
        List<Node> lifetimes = new ArrayList<>();
        root.find(new AssetKey(AssetLibrary.SPAWNERS, emitter.particleSpawnerId())
                        .addressIn(Project.of(root))
                        .then("lifetimeAttributeGenerator"))
                .ifPresent(generator -> generator.walk(node -> {
                    if (node.value() instanceof Float
                            && Objects.requireNonNull(node.field()).isGeneric()) {
                        lifetimes.add(node);
                    }
                }));
        return lifetimes;
    }
}
