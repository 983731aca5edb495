package mote.editor.viewport.gizmo;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingLookup;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.LaunchKey;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.Node;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.DialectRules;
import mote.model.project.Effect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.simulation.compile.PlanarSpawning;
import mote.simulation.particle.EmitterDisplacement;
import mote.spi.Outlined;
import mote.spi.Rotation;
import mote.spi.Vec3;
import org.joml.Quaterniond;

/** Finds the gizmo targets of a selection: its emitters first, and then their paths, groups, forces and colliders. */
final class GizmoTargetFinder {
    private final Document document;
    private final PlayheadState previewTime;
    private final GizmoTransform effectTransform;
    private final Map<JsonPath, GizmoTarget> found = new LinkedHashMap<>();

    private GizmoTargetFinder(Document document, PlayheadState previewTime, GizmoTransform effectTransform) {
        this.document = document;
        this.previewTime = previewTime;
        this.effectTransform = effectTransform;
    }

    static List<GizmoTarget> of(Document document, List<SelectedItem> items, PlayheadState previewTime) {
        GizmoTargetFinder targetFinder = new GizmoTargetFinder(document, previewTime, previewTime.effectTransform());
        for (SelectedItem item : items) {
            if (item.asset().isEmitter()) {
                item.launch(document.root(), document.references())
                        .ifPresent(launch -> targetFinder.emitter(item.asset(), launch));
            } else if (item.isCarrier()) {
                item.carrier(document.root())
                        .ifPresent(carrier -> targetFinder.carrierWithContents(item.asset(), carrier));
            } else if (item.asset().isEffect()) {
                targetFinder.nodeOf(item.asset()).ifPresent(effect -> targetFinder.effect(item.asset(), effect));
            } else if (item.asset().isOnStage()) {
                targetFinder.onStage(item.asset());
            } else {
                targetFinder.part(
                        item.asset(),
                        GizmoSpaces.within(targetFinder.effectTransform),
                        targetFinder.effectTransform.origin());
            }
        }
        if (previewTime.scenario() != null) {
            targetFinder.onStage(new AssetKey(AssetLibrary.SCENARIOS, previewTime.scenario()));
        }
        return targetFinder.found.values().stream()
                .sorted(Comparator.comparing(target -> target.kind))
                .toList();
    }

    /** Adds a stage model, or a scenario's target. */
    private void onStage(AssetKey key) {
        nodeOf(key).ifPresent(node -> {
            GizmoTarget target = new GizmoTarget(
                    node.address(),
                    key,
                    key.isScenario() ? "Target" : document.titleOf(key),
                    GizmoTarget.Kind.CARRIER,
                    GizmoTransform.WORLD);
            first(node, "position", "target").map(GizmoValueBinding::of).ifPresent(target::translateBy);
            node.child("rotation").map(GizmoValueBinding::of).ifPresent(target::orientBy);
            node.child("scale")
                    .ifPresent(scale ->
                            target.scaledProperties.add(new GizmoTarget.ScaledProperty(scale, GizmoTransform.AXES)));
            found.putIfAbsent(target.address, target);
        });
    }

    private void emitter(AssetKey key, Node launch) {
        Project project = document.project();
        if (!(key.in(project).map(Asset::value).orElse(null) instanceof Emitter emitter)) {
            return;
        }
        LaunchKey launchKey = LaunchKey.of(launch.address(), document.root());
        DialectRules rules = emitter.rules();
        boolean triggered = launchKey.launcher().isEmitter();
        EmitterDisplacement offset = previewTime.offsets().getOrDefault(launchKey, EmitterDisplacement.NONE);
        EmitterLaunch value = (EmitterLaunch) Objects.requireNonNull(launch.value());
        GizmoTransform base = previewTime.socketTransform(value.socket()).orElse(effectTransform);
        GizmoTransform parent = rules.hasTransformTracks() && !triggered
                ? groupOf(launch, launchKey.launcher(), base)
                : triggered && previewTime.offsets().containsKey(launchKey)
                        ? GizmoTransform.WORLD.moved(GizmoTransform.point(offset.parent()))
                        : effectTransform;
        GizmoTarget target = new GizmoTarget(
                launch.address(),
                key,
                document.titleOf(key) + (triggered ? " (from its parent particle)" : ""),
                GizmoTarget.Kind.EMITTER,
                parent);
        Node placement = launch.child("initialMotionState").orElseThrow();
        setPosition(target, placement.child("position").orElseThrow());
        value.motionBehaviorIds().forEach(id -> motion(id, target.transform));
        target.transform = target.transform.moved(GizmoTransform.point(offset.translation()));
        // Confetti has no keyframes, and its rotation affects neither shapes nor velocities.
        if (rules.hasTransformTracks()) {
            EmitterLaunch.TimeRange timing = value.timeRange();
            double start = triggered
                    ? previewTime.seconds() - offset.age()
                    : previewTime.events().startTimesOf(timing, rules).stream()
                                    .findFirst()
                                    .orElse(0.0)
                            + rules.start(timing, false);
            applyTransformTrack(
                    target,
                    placement,
                    KeyframeWriter.at(KeyframeTrack.ofLaunch(launch, start), previewTime.seconds()),
                    offset);
        }
        nodeOf(new AssetKey(AssetLibrary.SPAWNERS, emitter.particleSpawnerId())).ifPresent(spawner -> {
            outlineSpawnShape(target, spawner);
            if (rules.hasRenderOptions()
                    && spawner.value() instanceof Asset<?> asset
                    && asset.value() instanceof Spawner settings) {
                outlineRendering(target, nodeOf(key).orElseThrow(), settings);
            }
        });
        found.put(target.address, target);
        GizmoSpaces spaces = GizmoSpaces.of(emitter, base, target.transform);
        emitter.motionBehaviorIds().forEach(id -> motion(id, spaces.effect().at(target.transform.origin())));
        Point3D origin = target.transform.origin();
        emitter.forceFieldIds().forEach(id -> part(new AssetKey(AssetLibrary.FORCES, id), spaces, origin));
        emitter.colliderIds().forEach(id -> part(new AssetKey(AssetLibrary.COLLIDERS, id), spaces, origin));
    }

    /** A nested effect also shows the forces and colliders of its emitters, where they act in it. */
    private void carrierWithContents(AssetKey effect, Node node) {
        GizmoTransform transform = carrier(effect, node, effectTransform).transform;
        if (node.value() instanceof Effect.Nested nested) {
            GizmoTargetFinder inner =
                    new GizmoTargetFinder(document, previewTime.countedFrom(Math.max(nested.delay(), 0)), transform);
            for (Node launch : nodeOf(AssetKey.effect(nested.effectId()))
                    .map(SelectedItem::launchesIn)
                    .orElse(List.of())) {
                AssetKey key = SelectedItem.ofLaunch(launch, document.project()).asset();
                if (key.in(document.project())
                                        .filter(Asset::enabled)
                                        .map(Asset::value)
                                        .orElse(null)
                                instanceof Emitter emitter
                        && emitter.rules().canBeNested()) {
                    inner.emitter(key, launch);
                }
            }
            inner.found.values().stream()
                    .filter(target -> target.kind == GizmoTarget.Kind.FORCE || target.kind == GizmoTarget.Kind.COLLIDER)
                    .forEach(target -> found.putIfAbsent(target.address, target));
        }
    }

    /** An emitter with no spawn shape is outlined by its position generator. */
    private void outlineSpawnShape(GizmoTarget target, Node spawner) {
        Node shape = spawner.child("spawnShape")
                .filter(node -> node.value() != null)
                .or(() -> spawner.child("positionAttributeGenerator"))
                .orElseThrow();
        boolean upright = document.project().plane() != null && PlanarSpawning.isHorizontal(shape.value());
        new OutlineBuilder(
                        document, target, shape, upright ? target.transform.along(GizmoTransform.Z) : target.transform)
                .draw();
    }

    /** The render mode and the trail are outlined around a typical new particle. */
    private void outlineRendering(GizmoTarget target, Node emitter, Spawner spawner) {
        TypicalParticle particle = TypicalParticle.of(spawner);
        for (String path : List.of("renderConfiguration/configurationData", "trailConfiguration/blade")) {
            emitter.find(JsonPath.parse(path))
                    .ifPresent(module -> new OutlineBuilder(
                                    document, target, module, particle.in(target.transform), particle.size())
                            .draw());
        }
    }

    /**
     * Applies the rotation and keyframes. The gizmo edits any keyframes, and an extra target moves them all together.
     */
    private void applyTransformTrack(
            GizmoTarget target, Node placement, KeyframeWriter keyframes, EmitterDisplacement offset) {
        boolean keyed = !keyframes.track().keyframes().isEmpty();
        if (keyed) {
            GizmoTarget whole = new GizmoTarget(
                    placement.address(),
                    target.asset,
                    target.name + ": all keyframes",
                    GizmoTarget.Kind.CARRIER,
                    target.parent);
            setPosition(whole, placement.child("position").orElseThrow());
            found.put(whole.address, whole);
            PathPointHandles.ofKeyframes(target, keyframes.track(), document.root());
            target.translateBy(keyframes.position());
        }
        target.transform = target.transform.rotated(new Quaterniond(offset.rotation()));
        target.orientBy(GizmoValueBinding.of(placement.child("rotation").orElseThrow()));
        if (keyed) {
            target.orientBy(keyframes.rotation());
            target.scaleBy(keyframes.scale());
        }
    }

    private GizmoTransform groupOf(Node launch, AssetKey effect, GizmoTransform base) {
        String name = ((EmitterLaunch) Objects.requireNonNull(launch.value())).group();
        return KeyframeTrack.carriersIn(nodeOf(effect).orElseThrow()).stream()
                .filter(node -> node.value() instanceof Effect.Group group
                        && !name.isEmpty()
                        && group.name().equals(name))
                .findFirst()
                .map(group -> carrier(effect, group, base).transform)
                .orElse(base);
    }

    private void effect(AssetKey key, Node effect) {
        KeyframeTrack.carriersIn(effect).forEach(node -> carrier(key, node, effectTransform));
        for (Node node : effect.child("markers").orElseThrow().children()) {
            String name = ((Effect.Marker) Objects.requireNonNull(node.value())).name();
            GizmoTarget marker =
                    new GizmoTarget(node.address(), key, name + " (marker)", GizmoTarget.Kind.CARRIER, effectTransform);
            setPosition(marker, node.child("position").orElseThrow());
            found.put(marker.address, marker);
        }
    }

    private GizmoTarget carrier(AssetKey effect, Node node, GizmoTransform base) {
        KeyframeWriter keyframes = KeyframeWriter.ofCarrier(node, previewTime.seconds());
        GizmoTarget target = new GizmoTarget(
                node.address(), effect, DisplayNames.ofCarrier(node, document.root()), GizmoTarget.Kind.CARRIER, base);
        PathPointHandles.ofKeyframes(target, keyframes.track(), document.root());
        target.translateBy(keyframes.position());
        target.orientBy(keyframes.rotation());
        target.scaleBy(keyframes.scale());
        found.put(target.address, target);
        return target;
    }

    private void motion(int motionId, GizmoTransform start) {
        AssetKey key = new AssetKey(AssetLibrary.MOTIONS, motionId);
        moduleOf(key).ifPresent(module -> {
            if (module.value() instanceof Outlined) {
                GizmoTarget target =
                        new GizmoTarget(module.address(), key, document.titleOf(key), GizmoTarget.Kind.CARRIER, start);
                new OutlineBuilder(document, target, module, start).draw();
                found.putIfAbsent(target.address, target);
            }
        });
    }

    /**
     * Adds a force or a collider. Its position and direction are found by their properties' names. One that has only a
     * direction is shown at the emitter, and one with a direction but no outline is drawn as an arrow.
     */
    private void part(AssetKey key, GizmoSpaces spaces, Point3D emitter) {
        boolean force = key.list().equals(AssetLibrary.FORCES);
        Node module = moduleOf(key)
                .filter(_ -> force || key.list().equals(AssetLibrary.COLLIDERS))
                .orElse(null);
        if (module == null) {
            return;
        }
        GizmoTransform space = spaces.spaceOf(key, document.project());
        GizmoTarget target = new GizmoTarget(
                key.addressIn(document.project()),
                key,
                document.titleOf(key),
                force ? GizmoTarget.Kind.FORCE : GizmoTarget.Kind.COLLIDER,
                space);
        Optional<Node> direction = first(module, "rotation", "normal", "axis", "direction");
        first(module, "origin", "spatialInfluence/origin", "target")
                .ifPresentOrElse(
                        origin -> setPosition(target, origin),
                        () -> target.transform = direction.isPresent() ? space.at(emitter) : space);
        direction.map(GizmoValueBinding::of).ifPresent(target::orientBy);
        OutlineBuilder outline = new OutlineBuilder(document, target, module, target.transform);
        if (module.value() instanceof Outlined) {
            outline.draw();
        } else if (direction.isPresent()) {
            OutlineShapes.arrow(outline, 1);
        } else if (target.position == null) {
            return;
        }
        found.putIfAbsent(target.address, target);
    }

    /**
     * A position that is bound to a parameter is shown at that parameter's default, and dragging it changes the
     * default.
     */
    private void setPosition(GizmoTarget target, Node position) {
        target.translateBy(GizmoValueBinding.of(
                BindingLookup.boundDefaultOf(position, document.root()).orElse(position)));
    }

    private static Optional<Node> first(Node module, String... paths) {
        return Arrays.stream(paths)
                .flatMap(path -> module.find(JsonPath.parse(path)).stream())
                .filter(node -> node.value() instanceof Vec3 || node.value() instanceof Rotation)
                .findFirst();
    }

    /** The module of a part; empty while it is disabled. */
    private Optional<Node> moduleOf(AssetKey part) {
        return nodeOf(part)
                .filter(node -> node.value() instanceof Asset<?> asset && asset.enabled())
                .flatMap(DisplayNames::moduleIn);
    }

    private Optional<Node> nodeOf(AssetKey asset) {
        return asset.nodeIn(document.root());
    }
}
