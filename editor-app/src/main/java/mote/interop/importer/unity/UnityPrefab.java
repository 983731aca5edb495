package mote.interop.importer.unity;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.ImportLimits;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The game objects of a prefab, with the prefabs that it nests put in their places and overridden. */
final class UnityPrefab {
    private static final Set<Integer> READ_CLASSES = Set.of(
            UnityObject.GAME_OBJECT,
            UnityObject.TRANSFORM,
            UnityObject.RECT_TRANSFORM,
            UnityObject.PARTICLE_SYSTEM,
            UnityObject.RENDERER,
            UnityObject.LIGHT);

    private final UnityAssets assets;
    private final Losses losses;
    private final Set<UnityObject> all = new LinkedHashSet<>();
    private final Set<UnityObject> removed = new HashSet<>();
    private final Map<UnityObject, List<UnityObject>> components = new HashMap<>();

    UnityPrefab(UnityAssets assets, Losses losses) {
        this.assets = assets;
        this.losses = losses;
        expand(UnityObject.split(assets.files().text(assets.files().source()), fault -> fault), 0);
        for (UnityObject object : all) {
            if (READ_CLASSES.contains(object.classId()) && !object.isStripped() && !removed.contains(object)) {
                object.follow("m_GameObject")
                        .ifPresent(owner -> components
                                .computeIfAbsent(owner, _ -> new ArrayList<>())
                                .add(object));
            }
        }
    }

    /** Returns its Particle Systems, in the order of the hierarchy. */
    List<UnityObject> systems() {
        List<UnityObject> systems = all.stream()
                .filter(object -> object.classId() == UnityObject.PARTICLE_SYSTEM
                        && !object.isStripped()
                        && !removed.contains(object))
                .toList();
        ImportLimits.check(systems.size(), ImportLimits.MAX_EMITTERS, "emitters");
        Map<UnityObject, int[]> places =
                systems.stream().collect(Collectors.toMap(Function.identity(), this::placeInHierarchy));
        return systems.stream()
                .filter(system -> gameObjectsUpward(system).noneMatch(removed::contains))
                .sorted(Comparator.comparing(places::get, Arrays::compare))
                .toList();
    }

    boolean has(int classId) {
        return all.stream().anyMatch(object -> object.classId() == classId);
    }

    /** Returns another component of a component's game object. */
    Optional<UnityObject> sibling(UnityObject component, Predicate<UnityObject> kind) {
        return component.follow("m_GameObject").stream()
                .flatMap(owner -> components.getOrDefault(owner, List.of()).stream())
                .filter(kind)
                .findFirst();
    }

    String nameOf(UnityObject component) {
        return component
                .follow("m_GameObject")
                .map(owner -> owner.fields().text("m_Name", ""))
                .orElse("");
    }

    boolean isActive(UnityObject component) {
        return gameObjectsUpward(component).allMatch(owner -> owner.fields().flag("m_IsActive", true));
    }

    /** Returns a component's own scale, in Unity's axes. */
    Vector3d localScale(UnityObject component) {
        return transformsUpward(component).stream()
                .findFirst()
                .map(transform -> UnityValues.vector(transform.fields(), "m_LocalScale", 1))
                .orElse(new Vector3d(1));
    }

    /** Returns where a component is from the prefab's root, in Mote's axes. */
    NodeTransform transform(UnityObject component) {
        Matrix4d matrix = new Matrix4d();
        Quaterniond rotation = new Quaterniond();
        Vector3d scale = new Vector3d(1);
        boolean isRoot = true;
        for (UnityObject transform : transformsUpward(component).reversed()) {
            Fields fields = transform.fields();
            Vector3d axis = UnityValues.vector(fields, "m_LocalRotation", 0);
            Quaterniond turn = new Quaterniond(
                            -axis.x,
                            -axis.y,
                            axis.z,
                            fields.part("m_LocalRotation").number("w", 1))
                    .normalize();
            Vector3d size = UnityValues.vector(fields, "m_LocalScale", 1);
            turn = turn.isFinite() ? turn : new Quaterniond();
            matrix.translate(UnityValues.vector(fields, "m_LocalPosition", 0)
                            .mul(1, 1, -1)
                            .mul(isRoot ? 0 : 1))
                    .rotate(turn)
                    .scale(size);
            rotation.mul(turn);
            scale.mul(size);
            isRoot = false;
        }
        return new NodeTransform(matrix.getTranslation(new Vector3d()), rotation, scale);
    }

    /** Whether one component is on a game object above another's. */
    boolean isAbove(UnityObject upper, UnityObject lower) {
        return sibling(upper, UnityObject::isTransform)
                .filter(transform -> transformsUpward(lower).indexOf(transform) > 0)
                .isPresent();
    }

    private List<UnityObject> transformsUpward(UnityObject component) {
        List<UnityObject> chain = new ArrayList<>();
        for (Optional<UnityObject> next = sibling(component, UnityObject::isTransform);
                next.isPresent();
                next = next.get().follow("m_Father")) {
            chain.add(next.get());
            ImportLimits.checkDepth(chain.size());
        }
        return chain;
    }

    private Stream<UnityObject> gameObjectsUpward(UnityObject component) {
        return transformsUpward(component).stream().flatMap(transform -> transform.follow("m_GameObject").stream());
    }

    private int[] placeInHierarchy(UnityObject component) {
        return transformsUpward(component).reversed().stream()
                .mapToInt(transform -> transform
                        .follow("m_Father")
                        .map(father -> father.fields().parts("m_Children").stream()
                                .map(father::follow)
                                .toList()
                                .indexOf(Optional.of(transform)))
                        .orElse(0))
                .toArray();
    }

    private void expand(UnityObject.Scope scope, int nesting) {
        ImportLimits.check(nesting, ImportLimits.MAX_DEPTH, "prefabs inside each other, or one that nests itself");
        List<UnityObject> own = List.copyOf(scope.objects.values());
        all.addAll(own);
        ImportLimits.check(all.size(), ImportLimits.MAX_OBJECTS, "objects");
        Map<UnityObject, UnityObject.Scope> instances = new HashMap<>();
        for (UnityObject instance : own) {
            if (instance.classId() == UnityObject.PREFAB_INSTANCE) {
                sourceOf(instance).ifPresent(inner -> {
                    expand(inner, nesting + 1);
                    instantiate(instance, inner, scope);
                    instances.put(instance, inner);
                });
            }
        }
        for (UnityObject stub : own) {
            UnityObject instance =
                    stub.isStripped() ? stub.follow("m_PrefabInstance").orElse(null) : null;
            if (instance == null) {
                continue;
            }
            UnityObject.Scope inner = instances.getOrDefault(instance, new UnityObject.Scope());
            UnityObject real = inner.objects.get(UnityObject.idIn(stub.fields().part("m_CorrespondingSourceObject")));
            if (real != null) {
                scope.objects.put(stub.id(), real);
            } else {
                // It is a bone of a model, or in a missing prefab.
                stub.overrideReference(
                        "m_Father", instance.fields().part("m_Modification").part("m_TransformParent"), scope);
            }
        }
    }

    private Optional<UnityObject.Scope> sourceOf(UnityObject instance) {
        Fields source = instance.fields().part("m_SourcePrefab");
        Optional<Path> file = assets.find(source);
        if (file.isEmpty() && source.has("guid")) {
            losses.dropped(
                    Impact.MAJOR,
                    "the nested prefab " + UnityAssets.describe(source),
                    "it is not in the project, and may have particles");
        }
        return file.filter(path -> path.toString().endsWith(".prefab")).map(assets::objects);
    }

    private void instantiate(UnityObject instance, UnityObject.Scope inner, UnityObject.Scope outer) {
        Fields changes = instance.fields().part("m_Modification");
        for (Fields change : changes.parts("m_Modifications")) {
            UnityObject target = inner.objects.get(UnityObject.idIn(change.part("target")));
            if (target == null || !READ_CLASSES.contains(target.classId())) {
                continue;
            }
            if (change.text("value", "").isEmpty()) {
                target.overrideReference(change.text("propertyPath", ""), change.part("objectReference"), outer);
            } else {
                target.override(
                        change.text("propertyPath", ""), change.value("value").orElseThrow());
            }
        }
        Stream.of("m_RemovedComponents", "m_RemovedGameObjects")
                .flatMap(key -> changes.parts(key).stream())
                .flatMap(reference -> Stream.ofNullable(inner.objects.get(UnityObject.idIn(reference))))
                .forEach(removed::add);
        inner.objects.forEach((id, object) -> {
            // This is how a prefab that nests this one in turn names the object.
            outer.objects.putIfAbsent((id ^ instance.id()) & Long.MAX_VALUE, object);
            if (object.isTransform() && UnityObject.idIn(object.fields().part("m_Father")) == 0) {
                object.overrideReference("m_Father", changes.part("m_TransformParent"), outer);
            }
        });
    }
}
