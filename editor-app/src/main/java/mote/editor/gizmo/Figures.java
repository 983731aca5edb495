package mote.editor.gizmo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point3D;
import mote.collision.SolidBox;
import mote.collision.SolidPlane;
import mote.collision.SolidSphere;
import mote.dialect.mote.MoteWorld;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Following;
import mote.editor.edit.KeyTrack;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.editor.playback.LaunchKey;
import mote.force.Blast;
import mote.force.Influence;
import mote.force.OrbitField;
import mote.force.Seek;
import mote.force.ShockWave;
import mote.json.Address;
import mote.motion.PathMotion;
import mote.particle.Drift;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Effect;
import mote.project.Emitter;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.Spawner;
import mote.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Quaterniond;

/**
 * Finds what there is to place for a selection: its emitters first, and then their paths, groups, fields and colliders.
 */
final class Figures {
    /** Metres from the middle of the patch that stands for an endless plane to its edge. */
    private static final int PATCH = 2;

    private final Document document;
    private final Moment moment;
    private final Map<Address, Figure> found = new LinkedHashMap<>();

    private Figures(Document document, Moment moment) {
        this.document = document;
        this.moment = moment;
    }

    static List<Figure> of(Document document, List<Pick> picks, Moment moment) {
        Figures figures = new Figures(document, moment);
        for (Pick pick : picks) {
            if (pick.asset().isEmitter()) {
                pick.launch(document.root(), document.references())
                        .ifPresent(launch -> figures.emitter(pick.asset(), launch));
            } else if (pick.isCarrier()) {
                pick.carrier(document.root()).ifPresent(carrier -> figures.carrier(pick.asset(), carrier));
            } else if (pick.asset().isEffect()) {
                figures.nodeOf(pick.asset()).ifPresent(effect -> figures.effect(pick.asset(), effect));
            } else {
                figures.part(pick.asset(), Frame.WORLD, Point3D.ZERO);
            }
        }
        return figures.found.values().stream()
                .sorted(Comparator.comparing(figure -> figure.kind))
                .toList();
    }

    private void emitter(AssetKey key, Node launch) {
        Project project = document.project();
        if (!(key.in(project).map(Asset::value).orElse(null) instanceof Emitter emitter)) {
            return;
        }
        LaunchKey which = LaunchKey.of(launch.address(), document.root());
        boolean mote = emitter.dialect() == Dialect.MOTE;
        boolean triggered = which.launcher().isEmitter();
        Drift drift = moment.drifts().getOrDefault(which, Drift.NONE);
        Frame parent =
                mote && !triggered ? groupOf(launch, which.launcher()) : Frame.WORLD.moved(Frame.point(drift.parent()));
        Figure figure = new Figure(
                launch.address(),
                key,
                document.titleOf(key) + (triggered ? " (from its parent particle)" : ""),
                Figure.Kind.EMITTER,
                parent);
        Node placement = launch.child("initialMotionState").orElseThrow();
        place(figure, placement.child("position").orElseThrow());
        Launch value = (Launch) Objects.requireNonNull(launch.value());
        value.motionBehaviorIds().forEach(id -> path(id, figure.frame));
        figure.frame = figure.frame.moved(Frame.point(drift.moved()));
        // Confetti has no keys, and its rotation turns neither shapes nor velocities.
        if (mote) {
            Launch.TimeRange timing = value.timeRange();
            double start = triggered
                    ? moment.second() - drift.age()
                    : Math.max(timing.spawnTime(), 0) - Math.clamp(timing.prewarm(), 0, MoteWorld.LONGEST_PREWARM);
            pose(figure, placement, Keying.at(KeyTrack.ofLaunch(launch, start), moment.second()), drift);
        }
        nodeOf(new AssetKey(Library.SPAWNERS, emitter.particleSpawnerId())).ifPresent(spawner -> {
            Shapes.trace(figure, spawner, project, document.assets().get());
            if (mote && spawner.value() instanceof Asset<?> asset && asset.value() instanceof Spawner births) {
                new Solids(figure, births, document).trace(nodeOf(key).orElseThrow());
            }
        });
        found.put(figure.address, figure);
        Frame space = emitter.dialect() == Dialect.MOTE && emitter.space() == Emitter.Space.LOCAL
                ? figure.frame
                : Frame.WORLD;
        emitter.motionBehaviorIds().forEach(id -> path(id, space.at(figure.frame.origin())));
        emitter.forceFieldIds().forEach(id -> part(new AssetKey(Library.FORCES, id), space, figure.frame.origin()));
        emitter.colliderIds().forEach(id -> part(new AssetKey(Library.COLLIDERS, id), space, figure.frame.origin()));
    }

    /** With keys, the gizmo edits those, and a figure of its own moves them all by the launch's placement. */
    private void pose(Figure figure, Node placement, Keying keys, Drift drift) {
        boolean keyed = !keys.track().keys().isEmpty();
        if (keyed) {
            Figure whole = new Figure(
                    placement.address(),
                    figure.asset,
                    figure.name + ": all its keys",
                    Figure.Kind.CARRIER,
                    figure.parent);
            place(whole, placement.child("position").orElseThrow());
            found.put(whole.address, whole);
            Paths.ofKeys(figure, keys.track(), document.root());
            figure.placeBy(keys.position());
        }
        figure.frame = figure.frame.turned(new Quaterniond(drift.turned()));
        figure.faceBy(Lever.of(placement.child("rotation").orElseThrow()));
        if (keyed) {
            figure.faceBy(keys.rotation());
            figure.growBy(keys.scale());
        }
    }

    private Frame groupOf(Node launch, AssetKey effect) {
        String name = ((Launch) Objects.requireNonNull(launch.value())).group();
        return KeyTrack.carriersIn(nodeOf(effect).orElseThrow()).stream()
                .filter(node -> node.value() instanceof Effect.Group group
                        && !name.isEmpty()
                        && group.name().equals(name))
                .findFirst()
                .map(group -> carrier(effect, group).frame)
                .orElse(Frame.WORLD);
    }

    private void effect(AssetKey key, Node effect) {
        KeyTrack.carriersIn(effect).forEach(node -> carrier(key, node));
        for (Node node : effect.child("markers").orElseThrow().children()) {
            String name = ((Effect.Marker) Objects.requireNonNull(node.value())).name();
            Figure marker = new Figure(node.address(), key, name + " (marker)", Figure.Kind.CARRIER, Frame.WORLD);
            place(marker, node.child("position").orElseThrow());
            found.put(marker.address, marker);
        }
    }

    private Figure carrier(AssetKey effect, Node node) {
        Keying keys = Keying.ofCarrier(node, moment.second());
        Figure figure = new Figure(
                node.address(), effect, Titles.ofCarrier(node, document.root()), Figure.Kind.CARRIER, Frame.WORLD);
        Paths.ofKeys(figure, keys.track(), document.root());
        figure.placeBy(keys.position());
        figure.faceBy(keys.rotation());
        figure.growBy(keys.scale());
        found.put(figure.address, figure);
        return figure;
    }

    private void path(int motionId, Frame start) {
        AssetKey key = new AssetKey(Library.MOTIONS, motionId);
        moduleOf(key).ifPresent(module -> {
            if (module.value() instanceof PathMotion motion) {
                Figure figure = new Figure(module.address(), key, document.titleOf(key), Figure.Kind.CARRIER, start);
                Paths.ofMotion(figure, module, motion);
                found.putIfAbsent(figure.address, figure);
            }
        });
    }

    /** A field that is the same everywhere is shown at the emitter. One with no place and no direction is not shown. */
    private void part(AssetKey key, Frame space, Point3D emitter) {
        boolean force = key.list().equals(Library.FORCES);
        Node module = moduleOf(key)
                .filter(_ -> force || key.list().equals(Library.COLLIDERS))
                .orElse(null);
        if (module == null) {
            return;
        }
        Figure figure = new Figure(
                key.addressIn(document.project()),
                key,
                document.titleOf(key),
                force ? Figure.Kind.FORCE : Figure.Kind.COLLIDER,
                space);
        first(module, "origin", "spatialInfluence/origin", "target")
                .ifPresentOrElse(origin -> place(figure, origin), () -> figure.frame = space.at(emitter));
        first(module, "rotation", "normal", "axis", "direction").map(Lever::of).ifPresent(figure::faceBy);
        if (figure.position != null || figure.facing != null) {
            trace(module, new Tracer(figure, figure.frame));
            found.putIfAbsent(figure.address, figure);
        }
    }

    /** What a parameter places is shown at that parameter's default, and dragging it changes the default. */
    private void place(Figure figure, Node position) {
        figure.placeBy(Lever.of(Following.placerOf(position, document.root()).orElse(position)));
    }

    private static void trace(Node module, Tracer tracer) {
        Function<String, Node> part = key -> module.find(Address.parse(key)).orElseThrow();
        if (module.child("spatialInfluence").map(Node::value).orElse(null) instanceof Influence reach
                && reach.radius() > 0) {
            tracer.ball(part.apply("spatialInfluence/radius"), 180, 360);
        }
        switch (module.value()) {
            case SolidBox _ -> tracer.box(part.apply("size"));
            case SolidSphere _ -> tracer.ball(part.apply("radius"), 180, 360);
            case SolidPlane _ -> plane(tracer);
            case Seek _ -> tracer.ball(part.apply("arrivalRadius"), 180, 360);
            case Blast blast when blast.range() > 0 -> tracer.ball(part.apply("range"), 180, 360);
            case OrbitField _ -> ring(tracer, part.apply("radius"));
            case ShockWave _ -> ring(tracer, part.apply("speed"));
            case null, default -> {
                if (tracer.figure().facing != null) {
                    tracer.arrow(1);
                }
            }
        }
    }

    private static void ring(Tracer tracer, Node radius) {
        tracer.circle(Figure.numberOf(radius), 0, 360);
        tracer.radius(radius, 0, Tracer.LEVEL);
        tracer.arrow(1);
    }

    private static void plane(Tracer tracer) {
        tracer.box(new Point3D(-PATCH, 0, -PATCH), new Point3D(PATCH, 0, PATCH));
        for (int metre = 1 - PATCH; metre < PATCH; metre++) {
            tracer.guide(List.of(new Point3D(metre, 0, -PATCH), new Point3D(metre, 0, PATCH)));
            tracer.guide(List.of(new Point3D(-PATCH, 0, metre), new Point3D(PATCH, 0, metre)));
        }
        tracer.arrow(0.6);
    }

    private static Optional<Node> first(Node module, String... paths) {
        return Arrays.stream(paths)
                .flatMap(path -> module.find(Address.parse(path)).stream())
                .filter(node -> node.value() instanceof Vec3 || node.value() instanceof Rotation)
                .findFirst();
    }

    /** Empty while it is switched off. */
    private Optional<Node> moduleOf(AssetKey part) {
        return nodeOf(part)
                .filter(node -> node.value() instanceof Asset<?> asset && asset.enabled())
                .flatMap(Titles::moduleIn);
    }

    private Optional<Node> nodeOf(AssetKey asset) {
        return asset.nodeIn(document.root());
    }
}
