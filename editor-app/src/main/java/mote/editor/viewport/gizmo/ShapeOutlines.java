package mote.editor.viewport.gizmo;

import static mote.editor.viewport.gizmo.GizmoTransform.X;
import static mote.editor.viewport.gizmo.GizmoTransform.Y;
import static mote.editor.viewport.gizmo.OutlineBuilder.LEVEL;
import static mote.editor.viewport.gizmo.OutlineBuilder.around;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.asset.TriangleMesh;
import mote.model.project.Project;
import mote.module.generator.RandomRange;
import mote.module.shape.layout.Circle;
import mote.module.shape.layout.Cone;
import mote.module.shape.layout.ConeVolume;
import mote.module.shape.layout.Cylinder;
import mote.module.shape.layout.CylinderVolume;
import mote.module.shape.layout.Disk;
import mote.module.shape.layout.GalaxyDisk;
import mote.module.shape.layout.Sphere;
import mote.module.shape.layout.SphereVolume;
import mote.module.shape.layout.Spiral;
import mote.module.shape.random.BoxShape;
import mote.module.shape.random.Hemisphere;
import mote.module.shape.random.ImageShape;
import mote.module.shape.random.LineShape;
import mote.module.shape.random.MeshSurface;
import mote.module.shape.random.RandomCone;
import mote.module.shape.random.RandomDisc;
import mote.module.shape.random.RandomSphere;
import mote.module.shape.random.Ring;
import mote.module.shape.random.Torus;
import mote.simulation.compile.PlanarSpawning;
import mote.spi.Vec3;

/** Outlines where an emitter's particles are born. A plug-in's shape has none. */
final class ShapeOutlines {
    /** Metres for which the spread of a cone is shown, if it is shorter than this. */
    private static final double SPREAD = 1;

    private final Node shape;
    private final OutlineBuilder outlineBuilder;
    private final GizmoTarget target;
    private final double arc;

    private ShapeOutlines(GizmoTarget target, Node shape, boolean planar) {
        this.target = target;
        this.shape = shape;
        outlineBuilder = new OutlineBuilder(
                target,
                shape.child("axis").map(Node::value).orElse(null) instanceof Vec3 axis
                        ? target.frame.along(GizmoTransform.point(axis))
                        : planar && PlanarSpawning.standsUp(shape.value())
                                ? target.frame.along(GizmoTransform.Z)
                                : target.frame);
        arc = shape.child("arc").map(Node::value).orElse(null) instanceof Float degrees
                ? Math.clamp(degrees, 0, 360)
                : 360;
    }

    static void trace(GizmoTarget target, Node spawner, Project project, LoadedAssets assets) {
        Node shape = spawner.child("spawnShape").orElseThrow();
        if (shape.value() == null) {
            new ShapeOutlines(
                            target, spawner.child("positionAttributeGenerator").orElseThrow(), false)
                    .range();
        } else {
            new ShapeOutlines(target, shape, project.plane() != null).trace(project, assets);
        }
    }

    private void trace(Project project, LoadedAssets assets) {
        switch (shape.value()) {
            case RandomSphere _, Sphere _, SphereVolume _ -> outlineBuilder.ball(part("radius"), 180, arc);
            case Hemisphere _ -> outlineBuilder.ball(part("radius"), 90, arc);
            case RandomDisc _, Circle _, Disk _, GalaxyDisk _ -> disc();
            case Ring ring -> ring(ring);
            case Torus torus -> torus(torus);
            case RandomCone cone -> cone(cone);
            case Cone _, ConeVolume _ -> column(true);
            case Cylinder _, CylinderVolume _ -> column(false);
            case Spiral spiral -> column(spiral.helix());
            case BoxShape _ -> outlineBuilder.box(part("size"));
            case LineShape line -> line(line);
            case ImageShape image ->
                assets.image(project, image.imageId())
                        .ifPresent(pixels -> picture(image.width() / 2.0, (double) pixels.height() / pixels.width()));
            case MeshSurface mesh ->
                assets.model(project, mesh.modelId())
                        .filter(model -> model.vertexCount() > 0)
                        .ifPresent(model -> mesh(model, mesh.scale()));
            case null, default -> {}
        }
        // A cone has its dial on its rim, and a line's arc limits only which way particles face.
        shape.child("arc")
                .filter(_ -> !(shape.value() instanceof RandomCone || shape.value() instanceof LineShape))
                .filter(_ -> !target.lines.isEmpty())
                .ifPresent(degrees -> outlineBuilder.dial(degrees, GizmoTarget.numberOf(part("radius"))));
    }

    private void disc() {
        outlineBuilder.circle(GizmoTarget.numberOf(part("radius")), 0, arc);
        outlineBuilder.radius(part("radius"), 0, LEVEL);
    }

    private void ring(Ring ring) {
        double inner = Math.max(ring.radius() - ring.width(), 0);
        disc();
        outlineBuilder.circle(inner, 0, arc);
        outlineBuilder.slider(part("width"), around(45, inner, 0), around(45, -1, 0), 1);
        target.sizes.add(new GizmoTarget.Size(part("width"), LEVEL));
    }

    private void torus(Torus torus) {
        outlineBuilder.circle(torus.radius() + torus.tubeRadius(), 0, arc);
        outlineBuilder.circle(torus.radius() - torus.tubeRadius(), 0, arc);
        outlineBuilder.ribs(
                OutlineBuilder.sweep(
                        share -> new Point3D(Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share), 0)
                                .multiply(torus.tubeRadius())
                                .add(torus.radius(), 0, 0)),
                arc,
                outlineBuilder::line);
        outlineBuilder.radius(part("radius"), 0, LEVEL);
        outlineBuilder.slider(
                part("tubeRadius"), around(45, torus.radius() + torus.tubeRadius(), 0), around(45, 1, 0), 1);
        target.sizes.add(new GizmoTarget.Size(part("tubeRadius"), List.of(Y)));
    }

    private void cone(RandomCone cone) {
        double lean = Math.tan(Math.toRadians(Math.clamp(cone.angle(), 0, 89)));
        // A wide cone's spread is shown less high, or its rim would leave the screen.
        double high = Math.max(cone.length(), SPREAD / Math.hypot(1, lean));
        double rim = cone.radius() + lean * high;
        outlineBuilder.frustum(cone.radius(), cone.radius() + lean * cone.length(), cone.length(), arc);
        outlineBuilder.guide(OutlineBuilder.sweep(share -> around(share * arc, rim, high)));
        outlineBuilder.ribs(List.of(X.multiply(cone.radius()), new Point3D(rim, high, 0)), arc, outlineBuilder::guide);
        outlineBuilder.radius(part("radius"), 0, LEVEL);
        outlineBuilder.height(part("length"));
        new OutlineBuilder(target, outlineBuilder.frame().moved(Y.multiply(high))).dial(part("arc"), rim);
        for (int quarter = 0; quarter < 4; quarter++) {
            double slant = Math.hypot(high, lean * high);
            outlineBuilder.slider(
                    part("angle"),
                    around(90 * quarter, rim, high),
                    around(90 * quarter, 1, -lean).normalize(),
                    metres -> cone.angle() + Math.toDegrees(Math.atan2(metres, slant)));
        }
    }

    private void column(boolean pointed) {
        double radius = GizmoTarget.numberOf(part("radius"));
        double height = GizmoTarget.numberOf(part("height"));
        outlineBuilder.frustum(pointed ? 0 : radius, radius, height, arc);
        outlineBuilder.radius(part("radius"), height, LEVEL);
        outlineBuilder.height(part("height"));
    }

    private void line(LineShape line) {
        outlineBuilder.line(List.of(GizmoTransform.point(line.from()), GizmoTransform.point(line.to())));
        for (Node end : List.of(part("from"), part("to"))) {
            target.spots.add(new GizmoTarget.Spot(end, target.frame, "point"));
            outlineBuilder.stretches(end);
        }
    }

    private void picture(double half, double aspect) {
        outlineBuilder.box(new Point3D(-half, -half * aspect, 0), new Point3D(half, half * aspect, 0));
        outlineBuilder.slider(part("width"), X.multiply(half), X, 2);
        outlineBuilder.slider(part("width"), X.multiply(-half), X.multiply(-1), 2);
        target.sizes.add(new GizmoTarget.Size(part("width"), List.of(X, Y)));
    }

    /** By the box around it. */
    private void mesh(TriangleMesh model, double scale) {
        List<DoubleSummaryStatistics> lanes = IntStream.range(0, 3)
                .mapToObj(lane -> IntStream.range(0, model.vertexCount())
                        .mapToDouble(vertex -> model.get(vertex, lane))
                        .summaryStatistics())
                .toList();
        Point3D most = new Point3D(
                lanes.get(0).getMax(), lanes.get(1).getMax(), lanes.get(2).getMax());
        outlineBuilder.box(
                new Point3D(
                                lanes.get(0).getMin(),
                                lanes.get(1).getMin(),
                                lanes.get(2).getMin())
                        .multiply(scale),
                most.multiply(scale));
        if (most.magnitude() > 0) {
            outlineBuilder.slider(part("scale"), most.multiply(scale), most.normalize(), 1 / most.magnitude());
        }
        target.sizes.add(new GizmoTarget.Size(part("scale"), GizmoTransform.AXES));
    }

    /** With no shape, a random position fills a box. */
    private void range() {
        if (shape.value() instanceof RandomRange<?> range
                && range.minimum() instanceof Vec3 minimum
                && range.maximum() instanceof Vec3 maximum) {
            Point3D middle = GizmoTransform.point(minimum).midpoint(GizmoTransform.point(maximum));
            outlineBuilder.box(GizmoTransform.point(minimum), GizmoTransform.point(maximum));
            for (Node corner : List.of(part("minimum"), part("maximum"))) {
                outlineBuilder.stretches(corner);
                for (int i = 0; i < 3; i++) {
                    Point3D axis = GizmoTransform.AXES.get(i);
                    double start = GizmoTarget.numberOf(corner.children().get(i));
                    outlineBuilder.slider(
                            corner.children().get(i),
                            middle.add(axis.multiply(start - middle.dotProduct(axis))),
                            axis,
                            metres -> start + metres);
                }
            }
        }
    }

    private Node part(String key) {
        return shape.child(key).orElseThrow();
    }
}
