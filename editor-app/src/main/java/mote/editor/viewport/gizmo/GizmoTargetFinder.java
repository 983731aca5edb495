package mote.editor.viewport.gizmo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingEdits;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.LaunchKey;
import mote.kernel.schema.Node;
import mote.model.collision.SolidBox;
import mote.model.collision.SolidPlane;
import mote.model.collision.SolidSphere;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectRules;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.module.force.Blast;
import mote.module.force.FieldFalloff;
import mote.module.force.OrbitField;
import mote.module.force.Seek;
import mote.module.force.ShockWave;
import mote.module.motion.PathMotion;
import mote.simulation.particle.EmitterOffset;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Quaterniond;

/**
 * Finds what there is to place for a selection: its emitters first, and then their paths, groups, fields and colliders.
 */
final class GizmoTargetFinder {
    /** Metres from the middle of the patch that stands for an endless plane to its edge. */
    private static final int PATCH = 2;

    private final Document document;
    private final PreviewTime previewTime;
    private final Map<JsonPath, GizmoTarget> found = new LinkedHashMap<>();

    private GizmoTargetFinder(Document document, PreviewTime previewTime) {
        this.document = document;
        this.previewTime = previewTime;
    }

    static List<GizmoTarget> of(Document document, List<SelectedItem> items, PreviewTime previewTime) {
        GizmoTargetFinder targetFinder = new GizmoTargetFinder(document, previewTime);
        for (SelectedItem item : items) {
            if (item.asset().isEmitter()) {
                item.launch(document.root(), document.references())
                        .ifPresent(launch -> targetFinder.emitter(item.asset(), launch));
            } else if (item.isCarrier()) {
                item.carrier(document.root()).ifPresent(carrier -> targetFinder.carrier(item.asset(), carrier));
            } else if (item.asset().isEffect()) {
                targetFinder.nodeOf(item.asset()).ifPresent(effect -> targetFinder.effect(item.asset(), effect));
            } else {
                targetFinder.part(item.asset(), GizmoTransform.WORLD, Point3D.ZERO);
            }
        }
        return targetFinder.found.values().stream()
                .sorted(Comparator.comparing(target -> target.kind))
                .toList();
    }

    private void emitter(AssetKey key, Node launch) {
        Project project = document.project();
        if (!(key.in(project).map(Asset::value).orElse(null) instanceof Emitter emitter)) {
            return;
        }
        LaunchKey which = LaunchKey.of(launch.address(), document.root());
        DialectRules rules = emitter.rules();
        boolean triggered = which.launcher().isEmitter();
        EmitterOffset offset = previewTime.offsets().getOrDefault(which, EmitterOffset.NONE);
        GizmoTransform parent = rules.hasTransformTracks() && !triggered
                ? groupOf(launch, which.launcher())
                : GizmoTransform.WORLD.moved(GizmoTransform.point(offset.parent()));
        GizmoTarget target = new GizmoTarget(
                launch.address(),
                key,
                document.titleOf(key) + (triggered ? " (from its parent particle)" : ""),
                GizmoTarget.Kind.EMITTER,
                parent);
        Node placement = launch.child("initialMotionState").orElseThrow();
        place(target, placement.child("position").orElseThrow());
        EmitterLaunch value = (EmitterLaunch) Objects.requireNonNull(launch.value());
        value.motionBehaviorIds().forEach(id -> path(id, target.frame));
        target.frame = target.frame.moved(GizmoTransform.point(offset.moved()));
        // Confetti has no keys, and its rotation turns neither shapes nor velocities.
        if (rules.hasTransformTracks()) {
            EmitterLaunch.TimeRange timing = value.timeRange();
            double start = triggered ? previewTime.second() - offset.age() : rules.start(timing, false);
            pose(
                    target,
                    placement,
                    KeyframeWriter.at(KeyframeTrack.ofLaunch(launch, start), previewTime.second()),
                    offset);
        }
        nodeOf(new AssetKey(AssetLibrary.SPAWNERS, emitter.particleSpawnerId())).ifPresent(spawner -> {
            ShapeOutlines.trace(target, spawner, project, document.assets().get());
            if (rules.hasRenderOptions()
                    && spawner.value() instanceof Asset<?> asset
                    && asset.value() instanceof Spawner births) {
                new RenderOutlines(target, births, document).trace(nodeOf(key).orElseThrow());
            }
        });
        found.put(target.address, target);
        GizmoTransform space = rules.space(emitter) == Emitter.Space.LOCAL ? target.frame : GizmoTransform.WORLD;
        emitter.motionBehaviorIds().forEach(id -> path(id, space.at(target.frame.origin())));
        emitter.forceFieldIds()
                .forEach(id -> part(new AssetKey(AssetLibrary.FORCES, id), space, target.frame.origin()));
        emitter.colliderIds()
                .forEach(id -> part(new AssetKey(AssetLibrary.COLLIDERS, id), space, target.frame.origin()));
    }

    /** With keys, the gizmo edits those, and a figure of its own moves them all by the launch's placement. */
    private void pose(GizmoTarget target, Node placement, KeyframeWriter keys, EmitterOffset offset) {
        boolean keyed = !keys.track().keys().isEmpty();
        if (keyed) {
            GizmoTarget whole = new GizmoTarget(
                    placement.address(),
                    target.asset,
                    target.name + ": all its keys",
                    GizmoTarget.Kind.CARRIER,
                    target.parent);
            place(whole, placement.child("position").orElseThrow());
            found.put(whole.address, whole);
            PathHandles.ofKeys(target, keys.track(), document.root());
            target.placeBy(keys.position());
        }
        target.frame = target.frame.turned(new Quaterniond(offset.turned()));
        target.faceBy(EditableValue.of(placement.child("rotation").orElseThrow()));
        if (keyed) {
            target.faceBy(keys.rotation());
            target.growBy(keys.scale());
        }
    }

    private GizmoTransform groupOf(Node launch, AssetKey effect) {
        String name = ((EmitterLaunch) Objects.requireNonNull(launch.value())).group();
        return KeyframeTrack.carriersIn(nodeOf(effect).orElseThrow()).stream()
                .filter(node -> node.value() instanceof Effect.Group group
                        && !name.isEmpty()
                        && group.name().equals(name))
                .findFirst()
                .map(group -> carrier(effect, group).frame)
                .orElse(GizmoTransform.WORLD);
    }

    private void effect(AssetKey key, Node effect) {
        KeyframeTrack.carriersIn(effect).forEach(node -> carrier(key, node));
        for (Node node : effect.child("markers").orElseThrow().children()) {
            String name = ((Effect.Marker) Objects.requireNonNull(node.value())).name();
            GizmoTarget marker = new GizmoTarget(
                    node.address(), key, name + " (marker)", GizmoTarget.Kind.CARRIER, GizmoTransform.WORLD);
            place(marker, node.child("position").orElseThrow());
            found.put(marker.address, marker);
        }
    }

    private GizmoTarget carrier(AssetKey effect, Node node) {
        KeyframeWriter keys = KeyframeWriter.ofCarrier(node, previewTime.second());
        GizmoTarget target = new GizmoTarget(
                node.address(),
                effect,
                DisplayNames.ofCarrier(node, document.root()),
                GizmoTarget.Kind.CARRIER,
                GizmoTransform.WORLD);
        PathHandles.ofKeys(target, keys.track(), document.root());
        target.placeBy(keys.position());
        target.faceBy(keys.rotation());
        target.growBy(keys.scale());
        found.put(target.address, target);
        return target;
    }

    private void path(int motionId, GizmoTransform start) {
        AssetKey key = new AssetKey(AssetLibrary.MOTIONS, motionId);
        moduleOf(key).ifPresent(module -> {
            if (module.value() instanceof PathMotion motion) {
                GizmoTarget target =
                        new GizmoTarget(module.address(), key, document.titleOf(key), GizmoTarget.Kind.CARRIER, start);
                PathHandles.ofMotion(target, module, motion);
                found.putIfAbsent(target.address, target);
            }
        });
    }

    /** A field that is the same everywhere is shown at the emitter. One with no place and no direction is not shown. */
    private void part(AssetKey key, GizmoTransform space, Point3D emitter) {
        boolean force = key.list().equals(AssetLibrary.FORCES);
        Node module = moduleOf(key)
                .filter(_ -> force || key.list().equals(AssetLibrary.COLLIDERS))
                .orElse(null);
        if (module == null) {
            return;
        }
        GizmoTarget target = new GizmoTarget(
                key.addressIn(document.project()),
                key,
                document.titleOf(key),
                force ? GizmoTarget.Kind.FORCE : GizmoTarget.Kind.COLLIDER,
                space);
        first(module, "origin", "spatialInfluence/origin", "target")
                .ifPresentOrElse(origin -> place(target, origin), () -> target.frame = space.at(emitter));
        first(module, "rotation", "normal", "axis", "direction")
                .map(EditableValue::of)
                .ifPresent(target::faceBy);
        if (target.position != null || target.facing != null) {
            trace(module, new OutlineBuilder(target, target.frame));
            found.putIfAbsent(target.address, target);
        }
    }

    /** What a parameter places is shown at that parameter's default, and dragging it changes the default. */
    private void place(GizmoTarget target, Node position) {
        target.placeBy(EditableValue.of(
                BindingEdits.placerOf(position, document.root()).orElse(position)));
    }

    private static void trace(Node module, OutlineBuilder outlineBuilder) {
        Function<String, Node> part = key -> module.find(JsonPath.parse(key)).orElseThrow();
        if (module.child("spatialInfluence").map(Node::value).orElse(null) instanceof FieldFalloff reach
                && reach.radius() > 0) {
            outlineBuilder.ball(part.apply("spatialInfluence/radius"), 180, 360);
        }
        switch (module.value()) {
            case SolidBox _ -> outlineBuilder.box(part.apply("size"));
            case SolidSphere _ -> outlineBuilder.ball(part.apply("radius"), 180, 360);
            case SolidPlane _ -> plane(outlineBuilder);
            case Seek _ -> outlineBuilder.ball(part.apply("arrivalRadius"), 180, 360);
            case Blast blast when blast.range() > 0 -> outlineBuilder.ball(part.apply("range"), 180, 360);
            case OrbitField _ -> ring(outlineBuilder, part.apply("radius"));
            case ShockWave _ -> ring(outlineBuilder, part.apply("speed"));
            case null, default -> {
                if (outlineBuilder.target().facing != null) {
                    outlineBuilder.arrow(1);
                }
            }
        }
    }

    private static void ring(OutlineBuilder outlineBuilder, Node radius) {
        outlineBuilder.circle(GizmoTarget.numberOf(radius), 0, 360);
        outlineBuilder.radius(radius, 0, OutlineBuilder.LEVEL);
        outlineBuilder.arrow(1);
    }

    private static void plane(OutlineBuilder outlineBuilder) {
        outlineBuilder.box(new Point3D(-PATCH, 0, -PATCH), new Point3D(PATCH, 0, PATCH));
        for (int metre = 1 - PATCH; metre < PATCH; metre++) {
            outlineBuilder.guide(List.of(new Point3D(metre, 0, -PATCH), new Point3D(metre, 0, PATCH)));
            outlineBuilder.guide(List.of(new Point3D(-PATCH, 0, metre), new Point3D(PATCH, 0, metre)));
        }
        outlineBuilder.arrow(0.6);
    }

    private static Optional<Node> first(Node module, String... paths) {
        return Arrays.stream(paths)
                .flatMap(path -> module.find(JsonPath.parse(path)).stream())
                .filter(node -> node.value() instanceof Vec3 || node.value() instanceof Rotation)
                .findFirst();
    }

    /** Empty while it is switched off. */
    private Optional<Node> moduleOf(AssetKey part) {
        return nodeOf(part)
                .filter(node -> node.value() instanceof Asset<?> asset && asset.enabled())
                .flatMap(DisplayNames::moduleIn);
    }

    private Optional<Node> nodeOf(AssetKey asset) {
        return asset.nodeIn(document.root());
    }
}
