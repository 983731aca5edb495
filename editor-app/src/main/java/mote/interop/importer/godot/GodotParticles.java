package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.vec;

import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import mote.interop.importer.build.CurveRange;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.build.ProjectBuilder;
import mote.interop.importer.build.Range;
import mote.interop.importer.source.Fields;
import mote.spi.Vec3;
import org.joml.Vector3d;

/**
 * One particle node, with its settings under Godot 4's names and in Mote's units, whichever of the eight node types it
 * is.
 *
 * @param node the node's own properties
 * @param process those that say how particles behave: a process material's, or a CPU node's own
 * @param transform from the scene's root
 */
record GodotParticles(
        GodotNode source,
        Fields node,
        Fields process,
        GodotResources resources,
        EmitterBuilder emitter,
        NodeTransform transform,
        boolean isGodot3) {
    static final Pattern TYPES = Pattern.compile("([CG]PU)?Particles([23]D)?");

    /** In Godot 3 these are random to either side of zero. */
    private static final Set<String> SIGNED = Set.of("angular_velocity", "hue_variation");

    static boolean is2D(GodotNode node) {
        return node.type().endsWith("2D");
    }

    boolean is2D() {
        return is2D(source);
    }

    boolean isCpu() {
        return source.type().startsWith("CPU");
    }

    boolean isLocal() {
        return node.flag("local_coords", isGodot3);
    }

    Losses losses() {
        return emitter.losses();
    }

    /** Returns how many of the node's seconds pass in a real one. */
    double speed() {
        double speed = node.number("speed_scale", 1);
        return speed > 0 ? speed : 1;
    }

    /** Returns the real seconds of a cycle, and of the longest life. */
    double lifetime() {
        return Math.max(node.number("lifetime", 1) / speed(), EmitterBuilder.MIN_SECONDS);
    }

    /** Returns the metres in a unit of the node's own space, which its shape and its start velocity are in. */
    double nodeUnit() {
        return (is2D() ? ProjectBuilder.PIXEL : 1) * transform.meanScale(is2D() ? 2 : 3);
    }

    /** Returns the metres in a unit of sizes and forces, which the node scales only if particles are in its space. */
    double particleUnit() {
        return isLocal() ? nodeUnit() : is2D() ? ProjectBuilder.PIXEL : 1;
    }

    /** Returns the node's origin, in the space that forces are given in. */
    Vec3 origin() {
        return isLocal() ? Vec3.ZERO : vec(transform.position());
    }

    /** Reads a vector, in Mote's axes and the source's units. */
    Vector3d vector(String key, double x, double y, double z) {
        return toMote(GodotFile.numbers(process, key, x, y, z));
    }

    Vector3d toMote(double[] xyz) {
        return is2D() ? new Vector3d(xyz[0], -xyz[1], 0) : new Vector3d(xyz[0], xyz[1], xyz[2]);
    }

    boolean flag(String name) {
        return process.flag((isGodot3 ? "flag_" : "particle_flag_") + name, false);
    }

    /** Whether particles keep to the XY plane, and turn about Z. */
    boolean isFlat() {
        return flag("disable_z") || is2D();
    }

    /**
     * Returns the range that each particle picks a parameter from. Godot 3 has a value and a fraction of randomness.
     */
    Range range(String parameter) {
        String name = keyOf(parameter);
        double absent = parameter.equals("scale") ? 1 : 0;
        if (!isGodot3) {
            // Setting either end past the other pushes that along, and the minimum is loaded first.
            double min = process.number(name + "_min", absent);
            double max = process.number(name + "_max", Math.max(min, absent));
            return new Range(Math.min(min, max), max);
        }
        double value = process.number(name, absent);
        double farthest = parameter.equals("scale") ? 1 : SIGNED.contains(parameter) ? -value : 0;
        return Range.between(value, value + (farthest - value) * process.number(name + "_random", 0));
    }

    /** Returns a parameter over life. Its curve multiplies it in Godot 4, and is added to it in Godot 3. */
    CurveRange overLife(String parameter) {
        Range range = range(parameter);
        Optional<CurveRange> curve = resources.curve(process, keyOf(parameter) + "_curve");
        if (curve.isEmpty() || !isGodot3) {
            return curve.map(factor -> factor.times(range)).orElse(CurveRange.of(range));
        }
        double random = process.number(parameter + "_random", 0) * (SIGNED.contains(parameter) ? 2 : 1);
        return curve.get().plus(process.number(parameter, 0)).times(new Range(1 - random, 1));
    }

    String keyOf(String parameter) {
        return parameter.equals("scale") && isCpu() ? "scale_amount" : parameter;
    }
}
