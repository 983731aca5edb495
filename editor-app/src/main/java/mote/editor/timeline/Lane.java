package mote.editor.timeline;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.emission.BurstList;
import mote.emission.FixedBurst;
import mote.emission.PeriodicBurst;
import mote.json.Address;
import mote.project.Asset;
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
 * @param lastFired the latest that the trigger can start it, which may be never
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
        double lastFired,
        @Nullable Asset<EmissionPattern> pattern,
        List<Double> bursts,
        double lifetime) {

    /** Triggers can branch without end; a list that long is no use to anyone. */
    private static final int MOST = 500;

    /** An effect's launches, each followed by those that its particles trigger. A recursion is shown once. */
    static List<Lane> of(AssetKey effect, Node root) {
        List<Lane> lanes = new ArrayList<>();
        root.find(effect.addressIn(projectOf(root))).stream()
                .flatMap(node -> Pick.launchesIn(node).stream())
                .forEach(launch -> add(launch, root, List.of(), 0, 0, lanes));
        return List.copyOf(lanes);
    }

    double firstBirth() {
        return run.start() + bursts.stream().min(Double::compare).orElse(0.0);
    }

    double lastBirth() {
        double within = bursts.stream()
                .filter(time -> time <= run.length())
                .max(Double::compare)
                .orElse(run.length());
        return run.loops() ? Double.POSITIVE_INFINITY : run.start() + within + lastFired - run.fired();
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

    private static void add(
            Node launch, Node root, List<Address> lineage, double first, double last, List<Lane> lanes) {
        Project project = projectOf(root);
        Pick pick = Pick.ofLaunch(launch, project);
        Asset<Emitter> asset = Asset.find(
                        project.assets().particleEmitterDescriptors(),
                        pick.asset().id())
                .orElse(null);
        if (asset == null || lineage.contains(launch.address()) || lanes.size() >= MOST) {
            return;
        }
        Emitter emitter = asset.value();
        Run run = new Run(
                ((Launch) Objects.requireNonNull(launch.value())).timeRange(),
                emitter.dialect(),
                !lineage.isEmpty(),
                first);
        Asset<EmissionPattern> pattern = Asset.find(project.assets().emissionPatterns(), emitter.emissionPatternId())
                .orElse(null);
        DoubleSummaryStatistics lives = lifetimes(emitter, root);
        Lane lane = new Lane(
                pick,
                launch.address(),
                Titles.of(pick.asset(), root),
                lineage.isEmpty() ? "" : causeOf(launch),
                lineage.size(),
                asset.enabled(),
                run,
                last,
                pattern,
                pattern == null ? List.of() : Bursts.of(pattern.value(), run.length(), project.step()),
                lives.getMax());
        lanes.add(lane);
        Triggers triggers = emitter.spawnTriggerDescriptor();
        if (triggers == null || lineage.size() >= Integer.toUnsignedLong(triggers.maximumRecursionDepth())) {
            return;
        }
        List<Address> deeper =
                Stream.concat(lineage.stream(), Stream.of(launch.address())).toList();
        for (Node child :
                Pick.launchesIn(root.find(pick.asset().addressIn(project)).orElseThrow())) {
            String trigger = child.address().last();
            double wait = trigger.equals("deathEmitterSpawnContext")
                    ? lives.getMin()
                    : Objects.requireNonNull(child.parent()).value() instanceof Triggers.Periodic periodic
                            ? periodic.interval()
                            : 0;
            double latest = lane.lastBirth() + (trigger.equals("spawnEmitterSpawnContext") ? 0 : lives.getMax());
            add(child, root, deeper, lane.firstBirth() + wait, Math.max(latest, lane.firstBirth() + wait), lanes);
        }
    }

    private static String causeOf(Node launch) {
        Node parent = Objects.requireNonNull(launch.parent());
        return Objects.requireNonNull((parent.value() instanceof Triggers ? launch : parent).field())
                .label()
                .toLowerCase(Locale.ROOT);
    }

    /** The lifetimes that the emitter's generator is made of; just 0 if it names none. */
    private static DoubleSummaryStatistics lifetimes(Emitter emitter, Node root) {
        DoubleSummaryStatistics lives = new DoubleSummaryStatistics();
        root.find(new AssetKey(Library.SPAWNERS, emitter.particleSpawnerId())
                        .addressIn(projectOf(root))
                        .then("lifetimeAttributeGenerator"))
                .ifPresent(generator -> generator.walk(node -> {
                    if (node.value() instanceof Float seconds
                            && Objects.requireNonNull(node.field()).isGeneric()) {
                        lives.accept(Math.max(seconds, 0));
                    }
                }));
        if (lives.getCount() == 0) {
            lives.accept(0);
        }
        return lives;
    }

    private static Project projectOf(Node root) {
        return (Project) Objects.requireNonNull(root.value());
    }
}
