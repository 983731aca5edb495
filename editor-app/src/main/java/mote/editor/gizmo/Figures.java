package mote.editor.gizmo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point3D;
import mote.collision.SolidBox;
import mote.collision.SolidPlane;
import mote.collision.SolidSphere;
import mote.editor.document.Document;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Following;
import mote.editor.edit.Pick;
import mote.editor.edit.Titles;
import mote.force.Blast;
import mote.force.Influence;
import mote.force.OrbitField;
import mote.force.Seek;
import mote.force.ShockWave;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Binding;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Library;
import mote.project.Parameter;
import mote.project.Project;
import mote.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** Finds what there is to place for a selection: its emitters first, and then their fields and colliders. */
final class Figures {
    /** Metres from the middle of the patch that stands for an endless plane to its edge. */
    private static final int PATCH = 2;

    private final Document document;
    private final Map<Address, Figure> found = new LinkedHashMap<>();

    private Figures(Document document) {
        this.document = document;
    }

    static List<Figure> of(Document document, List<Pick> picks) {
        Figures figures = new Figures(document);
        for (Pick pick : picks) {
            if (pick.asset().isEmitter()) {
                pick.launch(document.root(), document.references())
                        .ifPresent(launch -> figures.emitter(pick.asset(), launch));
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
        boolean triggered = AssetKey.around(launch.address(), project)
                .filter(AssetKey::isEmitter)
                .isPresent();
        Figure figure = new Figure(
                launch.address(),
                key,
                document.titleOf(key) + (triggered ? " (from its parent particle)" : ""),
                Figure.Kind.EMITTER,
                Frame.WORLD);
        Node placement = launch.child("initialMotionState").orElseThrow();
        place(figure, placement.child("position").orElseThrow());
        // Confetti's rotation turns neither shapes nor velocities.
        if (emitter.dialect() == Dialect.MOTE) {
            figure.faceBy(placement.child("rotation").orElseThrow());
        }
        nodeOf(new AssetKey(Library.SPAWNERS, emitter.particleSpawnerId()))
                .ifPresent(spawner ->
                        Shapes.trace(figure, spawner, project, document.assets().get()));
        found.put(figure.address, figure);
        Frame space = emitter.dialect() == Dialect.MOTE && emitter.space() == Emitter.Space.LOCAL
                ? figure.frame
                : Frame.WORLD;
        emitter.forceFieldIds().forEach(id -> part(new AssetKey(Library.FORCES, id), space, figure.frame.origin()));
        emitter.colliderIds().forEach(id -> part(new AssetKey(Library.COLLIDERS, id), space, figure.frame.origin()));
    }

    /** A field that is the same everywhere is shown at the emitter. One with no place and no direction is not shown. */
    private void part(AssetKey key, Frame space, Point3D emitter) {
        boolean force = key.list().equals(Library.FORCES);
        Node module = nodeOf(key)
                .filter(node -> (force || key.list().equals(Library.COLLIDERS))
                        && node.value() instanceof Asset<?> asset
                        && asset.enabled())
                .flatMap(Titles::moduleIn)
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
                .ifPresentOrElse(
                        origin -> place(figure, origin), () -> figure.frame = new Frame(emitter, space.rotation()));
        first(module, "rotation", "normal", "axis", "direction").ifPresent(figure::faceBy);
        if (figure.position != null || figure.facing != null) {
            trace(module, new Tracer(figure, figure.frame));
            found.putIfAbsent(figure.address, figure);
        }
    }

    /**
     * What a parameter places is shown at the parameter's default, and cannot be dragged: that would change nothing.
     */
    private void place(Figure figure, Node position) {
        Parameter placer = Following.bindingOf(position, document.project())
                .filter(binding -> binding.mode() == Binding.Mode.REPLACE)
                .flatMap(binding -> document.project().parameter(binding.parameter()))
                .orElse(null);
        if (placer instanceof Parameter.Vector vector) {
            figure.frame = figure.frame.moved(Frame.point(vector.value()));
        } else {
            figure.placeBy(position);
        }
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

    private Optional<Node> nodeOf(AssetKey asset) {
        return document.root().find(asset.addressIn(document.project()));
    }
}
