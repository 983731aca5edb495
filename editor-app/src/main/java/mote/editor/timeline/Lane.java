package mote.editor.timeline;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.KeyTrack;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.editor.playback.Firings;
import mote.editor.playback.LaunchKey;
import mote.emission.BurstList;
import mote.emission.FixedBurst;
import mote.emission.PeriodicBurst;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Triggers;
import mote.schema.Node;
import mote.spi.EmissionPattern;
import org.jspecify.annotations.Nullable;

/**
 * One launch on the timeline.
 *
 * @param cause the trigger that starts it; empty if the effect does
 * @param fired the seconds at which it is started, in order; the last is infinite if there is more to come
 * @param bursts seconds from the start of a round
 * @param lifetime of its longest-lived particle
 */
record Lane(
        Pick pick,
        Address launch,
        String title,
        String cause,
        int depth,
        boolean enabled,
        Run run,
        List<Double> fired,
        @Nullable Asset<EmissionPattern> pattern,
        List<Double> bursts,
        double lifetime)
        implements Row {

    /** Triggers can branch without end; a list that long is no use to anyone. */
    private static final int MOST = 500;

    /** An effect's launches, each followed by those that its particles trigger. A recursion is shown once. */
    static List<Lane> of(AssetKey effect, Node root, Firings firings) {
        List<Lane> lanes = new ArrayList<>();
        effect.nodeIn(root).stream()
                .flatMap(node -> Pick.launchesIn(node).stream())
                .forEach(launch -> add(launch, root, List.of(), firings, lanes));
        return List.copyOf(lanes);
    }

    @Override
    public String note() {
        return cause.isEmpty() && run.dialect() == Dialect.CONFETTI ? "Confetti" : cause;
    }

    /** Empty for a {@code confetti} emitter, which ignores keys, and if an edit has just removed the launch. */
    Optional<KeyTrack> track(Node root) {
        return root.find(launch)
                .filter(node -> node.value() instanceof Launch && run.dialect() == Dialect.MOTE)
                .map(node -> KeyTrack.ofLaunch(node, run.start()));
    }

    /** A stretch of seconds. */
    record Spell(double start, double end) {}

    /** When at least one copy of it is in its first round. */
    List<Spell> spells() {
        List<Spell> spells = new ArrayList<>();
        for (double second : fired) {
            double start = second + run.start() - run.fired();
            boolean joins = !spells.isEmpty() && (start <= spells.getLast().end() || Double.isInfinite(second));
            spells.add(new Spell(joins ? spells.removeLast().start() : start, start + run.length()));
        }
        return spells;
    }

    double firstBirth() {
        return run.start() + bursts.stream().min(Double::compare).orElse(0.0);
    }

    double lastBirth() {
        double within = bursts.stream()
                .filter(time -> time <= run.length())
                .max(Double::compare)
                .orElse(run.length());
        return run.loops()
                ? Double.POSITIVE_INFINITY
                : run.start() + within + (fired.isEmpty() ? 0 : fired.getLast() - run.fired());
    }

    /** Whether a burst's time is the designer's to choose, by itself or through an interval. */
    boolean canMoveBurst(int index) {
        EmissionPattern kind = pattern == null ? null : pattern.value();
        return kind instanceof BurstList
                || (index > 0 && (kind instanceof FixedBurst || kind instanceof PeriodicBurst));
    }

    void moveBurst(Draft draft, int index, double seconds) {
        AssetKey key =
                new AssetKey(Library.PATTERNS, Objects.requireNonNull(pattern).id());
        if (pattern.value() instanceof BurstList) {
            draft.set(key, "bursts/" + index + "/time", Run.tidy(Math.clamp(seconds, 0, run.length())));
        } else {
            draft.set(key, "interval", Run.tidy(Math.max(seconds / index, 0.01)));
        }
    }

    private static void add(Node launch, Node root, List<Lane> lineage, Firings firings, List<Lane> lanes) {
        Project project = Project.of(root);
        Pick pick = Pick.ofLaunch(launch, project);
        Asset<Emitter> asset = Asset.find(
                        project.assets().particleEmitterDescriptors(),
                        pick.asset().id())
                .orElse(null);
        if (asset == null
                || lineage.stream().map(Lane::launch).anyMatch(launch.address()::equals)
                || lanes.size() >= MOST) {
            return;
        }
        Emitter emitter = asset.value();
        List<Double> fired = lineage.isEmpty()
                ? List.of(0.0)
                : firingsOf(LaunchKey.of(launch.address(), root), lineage.getLast(), firings);
        // One that never fires is still there to be edited, at its parent's first birth.
        double first = fired.isEmpty() ? lineage.getLast().firstBirth() : fired.getFirst();
        Run run = new Run(
                ((Launch) Objects.requireNonNull(launch.value())).timeRange(),
                emitter.dialect(),
                !lineage.isEmpty(),
                first);
        Asset<EmissionPattern> pattern = Asset.find(project.assets().emissionPatterns(), emitter.emissionPatternId())
                .orElse(null);

        Lane lane = new Lane(
                pick,
                launch.address(),
                Titles.of(pick.asset(), root),
                lineage.isEmpty() ? "" : causeOf(launch),
                lineage.size(),
                asset.enabled(),
                run,
                fired,
                pattern,
                pattern == null ? List.of() : Bursts.of(pattern.value(), run.length(), project.step()),
                longestLifetime(emitter, root));
        lanes.add(lane);
        Triggers triggers = emitter.spawnTriggerDescriptor();
        if (triggers == null || lineage.size() >= Integer.toUnsignedLong(triggers.maximumRecursionDepth())) {
            return;
        }
        List<Lane> deeper = Stream.concat(lineage.stream(), Stream.of(lane)).toList();
        Pick.launchesIn(pick.asset().nodeIn(root).orElseThrow())
                .forEach(child -> add(child, root, deeper, firings, lanes));
    }

    /** Where the effect was not played to its end, a trigger whose parent lives on is taken to go on firing. */
    private static List<Double> firingsOf(LaunchKey launch, Lane parent, Firings firings) {
        List<Double> seen = firings.of(launch);
        return seen.isEmpty() || parent.lastBirth() + parent.lifetime() <= firings.knownUntil()
                ? seen
                : Stream.concat(seen.stream(), Stream.of(Double.POSITIVE_INFINITY))
                        .toList();
    }

    private static String causeOf(Node launch) {
        Node parent = Objects.requireNonNull(launch.parent());
        return Objects.requireNonNull((parent.value() instanceof Triggers ? launch : parent).field())
                .label()
                .toLowerCase(Locale.ROOT);
    }

    /** Of the lifetimes that the emitter's generator is made of; 0 if it names none. */
    private static double longestLifetime(Emitter emitter, Node root) {
        DoubleSummaryStatistics lives = new DoubleSummaryStatistics();
        root.find(new AssetKey(Library.SPAWNERS, emitter.particleSpawnerId())
                        .addressIn(Project.of(root))
                        .then("lifetimeAttributeGenerator"))
                .ifPresent(generator -> generator.walk(node -> {
                    if (node.value() instanceof Float seconds
                            && Objects.requireNonNull(node.field()).isGeneric()) {
                        lives.accept(Math.max(seconds, 0));
                    }
                }));
        return Math.max(lives.getMax(), 0);
    }
}
