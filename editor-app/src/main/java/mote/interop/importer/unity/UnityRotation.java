package mote.interop.importer.unity;

import static mote.interop.importer.build.Rounding.vec;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.spi.Rotation;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Imports how a system's particles are turned. Each list has Unity's X, Y and Z, in radians. */
final class UnityRotation {
    private static final int Z = 2;

    private final UnitySystem system;
    private final List<Range> start;
    private final List<CurveRange> spin;

    UnityRotation(UnitySystem system) {
        this.system = system;
        Fields initial = system.initial();
        // Some particles turn the other way.
        double flipped = initial.number("randomizeRotationDirection", 0);
        UnaryOperator<CurveRange> flip =
                curve -> flipped >= 1 ? curve.times(-1) : flipped > 0 ? curve.times(new Range(-1, 1)) : curve;
        start = axes(initial, "rotation3D", "startRotationX", "startRotationY", "startRotation").stream()
                .map(flip)
                .map(CurveRange::mean)
                .toList();
        Optional<Fields> bySpeed = system.module("RotationBySpeed");
        spin = system
                .module("Rotation")
                .map(module -> axes(module, "separateAxes", "x", "y", "curve"))
                .or(() -> bySpeed.map(module -> axes(module, "separateAxes", "x", "y", "curve").stream()
                        .map(curve -> CurveRange.of(curve.mean()))
                        .toList()))
                .orElse(Collections.nCopies(3, CurveRange.of(0)))
                .stream()
                .map(curve -> flip.apply(curve).times(system.speed()))
                .toList();
        bySpeed.ifPresent(module -> {
            module.ignoreAll();
            system.losses()
                    .approximated(
                            Impact.MINOR,
                            "Rotation by Speed",
                            "it is a steady spin, unless there is a Rotation over Lifetime");
        });
        if (flipped > 0 && flipped < 1) {
            system.losses()
                    .approximated(
                            Impact.SLIGHT, "Flip Rotation", "angles and spins are anywhere between the two directions");
        }
    }

    /** Returns how a flat sprite is tilted at the start, in its emitter's space. */
    Quaterniond tilt() {
        return UnityValues.localRotation(
                new Vector3d(start.get(0).mean(), start.get(1).mean(), 0));
    }

    /** Unity rolls sprites clockwise. */
    void rollSprites(boolean isTilted) {
        system.emitter().rotation(Range.of(0), Range.of(0), start.get(Z).times(-Math.toDegrees(1)));
        system.emitter().spin(EmitterBuilder.Z, spin.get(Z).times(-1));
        if (IntStream.range(0, Z)
                .anyMatch(axis -> !spin.get(axis).isZero()
                        || (isTilted
                                ? start.get(axis).isRandom()
                                : !start.get(axis).isZero()))) {
            system.losses().dropped(Impact.MINOR, "turning a billboard about X or Y");
        }
    }

    /** The alignment turns the system's axes into those that the angles are about. */
    void turnMeshes(Quaterniondc alignment) {
        Vector3d middle = new Vector3d(
                start.get(0).mean(), start.get(1).mean(), start.get(Z).mean());
        Quaterniond turned = alignment.mul(UnityValues.localRotation(middle), new Quaterniond());
        Rotation angles = NodeTransform.angles(turned);
        IntToDoubleFunction spread = axis -> Math.toDegrees(start.get(axis).halfWidth());
        system.emitter()
                .rotation(
                        Range.around(angles.x(), spread.applyAsDouble(0)),
                        Range.around(angles.y(), spread.applyAsDouble(Z)),
                        Range.around(angles.z(), spread.applyAsDouble(1)));
        int[] spinning =
                IntStream.range(0, 3).filter(axis -> !spin.get(axis).isZero()).toArray();
        if (spinning.length == 1) {
            // The angle about Z is applied first, so that axis turns with the mesh.
            Vector3d axis = UnityValues.swapped(new Vector3d().setComponent(spinning[0], 1));
            system.emitter()
                    .spin(
                            vec(system.toForceSpace((spinning[0] == Z ? turned : alignment).transform(axis))),
                            spin.get(spinning[0]).times(-1));
        } else if (spinning.length > 1) {
            IntFunction<Range> about = axis -> spin.get(axis).mean().times(-1);
            system.emitter().start("angularVelocity", Range.generator(about.apply(0), about.apply(Z), about.apply(1)));
            system.losses()
                    .approximated(
                            Impact.SLIGHT,
                            "spinning about several axes",
                            "each mesh spins steadily about one slanted axis");
        }
    }

    private static List<CurveRange> axes(Fields module, String flag, String... keys) {
        boolean isSeparate = module.flag(flag, false);
        return IntStream.range(0, 3)
                .mapToObj(axis -> UnityValues.curve(module, keys[axis], 0).times(isSeparate || axis == Z ? 1 : 0))
                .toList();
    }
}
