package mote.interop.importer.unity;

import java.util.Map;
import java.util.Optional;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.source.Fields;
import mote.interop.importer.source.Scalar;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * One Particle System and its renderer, with what turns their values into Mote's.
 *
 * @param launch where its emitter is, with the scale of its shape
 * @param scale what its sizes and speeds are multiplied by
 */
record UnitySystem(
        UnityObject source, Fields main, Fields renderer, EmitterBuilder emitter, NodeTransform launch, double scale) {
    private static final int LOCAL_SCALING = 1;
    private static final int SHAPE_SCALING = 2;

    static UnitySystem of(UnityObject source, UnityPrefab prefab, EmitterBuilder emitter) {
        Fields main = source.fields();
        NodeTransform place = prefab.transform(source);
        int scaling = main.integer("scalingMode", SHAPE_SCALING);
        NodeTransform launch = new NodeTransform(
                place.position(),
                place.rotation().rotateX(-Math.PI / 2, new Quaterniond()),
                UnityValues.swapped(scaling == LOCAL_SCALING ? prefab.localScale(source) : place.scale()));
        if (scaling != SHAPE_SCALING && !launch.isEven(3)) {
            emitter.losses()
                    .approximated(
                            Impact.MINOR, "the transform's uneven or mirroring scale", "only its shape follows it");
        }
        return new UnitySystem(
                source,
                main,
                rendererOf(source, prefab),
                emitter,
                launch,
                scaling == SHAPE_SCALING ? 1 : launch.meanScale(3));
    }

    static Fields rendererOf(UnityObject source, UnityPrefab prefab) {
        return prefab.sibling(source, other -> other.classId() == UnityObject.RENDERER)
                .map(UnityObject::fields)
                .orElse(new Fields("", Map.of("m_Enabled", new Scalar("0", 0))));
    }

    Losses losses() {
        return emitter.losses();
    }

    Fields initial() {
        Fields initial = main.child("InitialModule");
        initial.ignore("enabled|serializedVersion");
        return initial;
    }

    /** Returns a module by its name in files, without "Module", if it is enabled. */
    Optional<Fields> module(String name) {
        Fields module = main.child(name + "Module");
        module.ignore("serializedVersion");
        if (!module.flag("enabled", false)) {
            module.ignoreAll();
            return Optional.empty();
        }
        return Optional.of(module);
    }

    /** Returns how many of the system's seconds pass in a real one. */
    double speed() {
        double speed = main.number("simulationSpeed", main.number("speed", 1));
        return speed > 0 ? speed : 1;
    }

    /** Returns the metres a second in one unit of its speeds. */
    double speedUnit() {
        return scale * speed();
    }

    /** Before Unity 5.5, which added custom spaces, it was a flag with the opposite meaning. */
    boolean isLocal() {
        return main.value("moveWithCustomTransform").isPresent()
                ? main.integer("moveWithTransform", 0) == 0
                : main.flag("moveWithTransform", true);
    }

    /** Returns the emitter's origin, in the space that forces are given in. */
    Vector3d origin() {
        return isLocal() ? new Vector3d() : new Vector3d(launch.position());
    }

    /** Takes a direction from the emitter's space to the one that forces are given in. */
    Vector3d toForceSpace(Vector3dc direction) {
        return isLocal() ? new Vector3d(direction) : launch.rotation().transform(direction, new Vector3d());
    }

    /** Returns the turn that, in the emitter's space, makes the system's axes the world's. */
    Quaterniond worldAlignment() {
        return launch.rotation().invert(new Quaterniond()).rotateX(-Math.PI / 2);
    }
}
