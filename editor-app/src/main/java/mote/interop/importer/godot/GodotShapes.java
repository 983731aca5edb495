package mote.interop.importer.godot;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import mote.interop.importer.build.EmitterBuilder;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.build.Losses;
import mote.interop.importer.build.NodeTransform;
import mote.interop.importer.source.Fields;
import mote.module.generator.Constant;
import mote.module.generator.RandomSet;
import mote.module.shape.random.BoxShape;
import mote.module.shape.random.FillMode;
import mote.module.shape.random.RandomCone;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.spi.SpawnShape;
import mote.spi.Vec3;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Imports where a node's particles start. */
final class GodotShapes {
    /** A longer list of points is thinned to this many, which keeps the project small enough to edit. */
    private static final int MAX_POINTS = 1000;

    private enum Kind {
        POINT,
        SPHERE,
        SPHERE_SURFACE,
        BOX,
        POINTS,
        DIRECTED_POINTS,
        RING
    }

    private final GodotParticles particles;
    private final Fields process;
    private final Losses losses;
    private final double unit;

    /** What the node's scale has beyond {@link #unit}, with the shape's own scale and offset. */
    private final NodeTransform placement;

    private GodotShapes(GodotParticles particles) {
        this.particles = particles;
        process = particles.process();
        losses = particles.losses();
        unit = particles.nodeUnit();
        double mean = particles.transform().meanScale(particles.is2D() ? 2 : 3);
        Vector3d uneven = mean > 0 ? particles.transform().scale().div(mean, new Vector3d()) : new Vector3d(1);
        double[] own = GodotFile.numbers(process, "emission_shape_scale", 1, 1, 1);
        Vector3d scale = new Vector3d(own[0], own[1], own[2]).mul(uneven);
        placement = new NodeTransform(
                particles.vector("emission_shape_offset", 0, 0, 0).mul(uneven).mul(unit),
                new Quaterniond(),
                particles.is2D() ? scale.setComponent(2, 1) : scale);
    }

    static void apply(GodotParticles particles) {
        new GodotShapes(particles).apply();
        // Those of the shapes that are not in use.
        particles.process().ignore("emission_(sphere_radius|(box|rect)_extents|ring_.*|point.*|normal.*|color.*)");
    }

    private void apply() {
        EmitterBuilder emitter = particles.emitter();
        Kind kind = kind();
        switch (kind) {
            case POINT -> emitter.start("position", new Constant<>(vec(placement.position())));
            case SPHERE, SPHERE_SURFACE -> {
                // Godot 3 has only the surface, and in 2D a surface is seen through, as a disc.
                boolean isHollow = !particles.is2D() && (kind == Kind.SPHERE_SURFACE || particles.isGodot3());
                float radius = tidy(Math.abs(process.number("emission_sphere_radius", 1) * unit));
                emitter.shape(placement.applyTo(
                        new RandomSphere(radius, isHollow ? FillMode.SURFACE : FillMode.VOLUME, 360, 0)));
            }
            case BOX -> {
                String key = particles.isCpu() && particles.is2D() ? "emission_rect_extents" : "emission_box_extents";
                Vec3 size = vec(particles
                        .vector(key, 1, 1, 1)
                        .mul(placement.scale())
                        .mul(2 * unit)
                        .absolute());
                emitter.shape(new NodeTransform(placement.position(), new Quaterniond(), new Vector3d(1))
                        .applyTo(new BoxShape(size, FillMode.VOLUME, 0)));
            }
            case POINTS, DIRECTED_POINTS -> setPoints(kind == Kind.DIRECTED_POINTS);
            case RING -> emitter.shape(placement.applyTo(ring()));
        }
    }

    private Kind kind() {
        int number = process.integer("emission_shape", 0);
        int index = particles.isGodot3() && number >= 2 ? number + 1 : number;
        if (index < 0 || index >= Kind.values().length) {
            losses.dropped(Impact.MAJOR, "the unknown emission shape " + number);
            return Kind.POINT;
        }
        return Kind.values()[index];
    }

    private SpawnShape ring() {
        double radius = Math.abs(process.number("emission_ring_radius", 1) * unit);
        double inner = Math.min(Math.abs(process.number("emission_ring_inner_radius", 0) * unit), radius);
        double height = particles.is2D() ? 0 : Math.abs(process.number("emission_ring_height", 1) * unit);
        double[] xyz = GodotFile.numbers(process, "emission_ring_axis", 0, 0, 1);
        Vector3d axis = new Vector3d(xyz[0], particles.is2D() ? -xyz[1] : xyz[1], xyz[2]);
        Quaterniond turn = axis.length() > 0
                ? new Quaterniond().rotationTo(new Vector3d(0, 1, 0), axis.normalize())
                : new Quaterniond();
        losses.droppedUnless(process, "emission_ring_cone_angle", 90, Impact.MINOR);
        if (height < 0.02 * radius || height == 0) {
            return new NodeTransform(new Vector3d(), turn, new Vector3d(1))
                    .applyTo(new Ring(tidy(radius), tidy(radius - inner), 360, 0));
        }
        boolean isTube = inner > radius / 2;
        if (inner > 0 && inner < radius) {
            losses.approximated(
                    Impact.SLIGHT,
                    "a tall ring's inner radius",
                    isTube ? "it is a thin tube" : "it is a solid cylinder");
        }
        return new NodeTransform(turn.transform(new Vector3d(0, -height / 2, 0)), turn, new Vector3d(1))
                .applyTo(new RandomCone(
                        tidy(isTube ? (radius + inner) / 2 : radius),
                        0,
                        tidy(height),
                        isTube ? FillMode.SURFACE : FillMode.VOLUME,
                        360,
                        0));
    }

    private void setPoints(boolean isDirected) {
        List<double[]> all = particles.isCpu()
                ? listedPoints()
                : new GodotTextures(particles.resources()).points(process, "emission_point_texture");
        int count = particles.isCpu()
                ? all.size()
                : Math.clamp(process.integer("emission_point_count", all.size()), 0, all.size());
        List<double[]> points = new ArrayList<>(all.subList(0, count));
        if (count > MAX_POINTS) {
            // They are listed row by row, so every n-th would show as a pattern.
            Collections.shuffle(points, new Random(0));
            losses.approximated(Impact.SLIGHT, "the list of emission points", "it is thinned to " + MAX_POINTS);
        }
        particles
                .emitter()
                .start(
                        "position",
                        new RandomSet<>(
                                points.stream()
                                        .limit(MAX_POINTS)
                                        .map(point -> vec(particles
                                                .toMote(point)
                                                .mul(placement.scale())
                                                .mul(unit)
                                                .add(placement.position())))
                                        .toList(),
                                0));
        if (isDirected) {
            losses.dropped(
                    Impact.MINOR,
                    "the direction of each emission point",
                    "all particles leave in the node's direction");
        }
        if (process.value("emission_color_texture").isPresent()
                || GodotFile.numbers(process, "emission_colors").length > 0) {
            losses.dropped(Impact.MINOR, "the colour of each emission point");
        }
    }

    private List<double[]> listedPoints() {
        double[] numbers = GodotFile.numbers(process, "emission_points");
        int size = particles.is2D() ? 2 : 3;
        return IntStream.range(0, numbers.length / size)
                .mapToObj(i -> Arrays.copyOfRange(numbers, i * size, (i + 1) * size))
                .toList();
    }
}
