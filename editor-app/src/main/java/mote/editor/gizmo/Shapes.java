package mote.editor.gizmo;

import static mote.editor.gizmo.Frame.X;
import static mote.editor.gizmo.Frame.Y;
import static mote.editor.gizmo.Tracer.LEVEL;
import static mote.editor.gizmo.Tracer.around;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point3D;
import mote.asset.Assets;
import mote.asset.Triangles;
import mote.compile.Flattening;
import mote.generator.RandomRange;
import mote.project.Project;
import mote.schema.Node;
import mote.shape.layout.Circle;
import mote.shape.layout.Cone;
import mote.shape.layout.ConeVolume;
import mote.shape.layout.Cylinder;
import mote.shape.layout.CylinderVolume;
import mote.shape.layout.Disk;
import mote.shape.layout.GalaxyDisk;
import mote.shape.layout.Sphere;
import mote.shape.layout.SphereVolume;
import mote.shape.layout.Spiral;
import mote.shape.random.BoxShape;
import mote.shape.random.Hemisphere;
import mote.shape.random.ImageShape;
import mote.shape.random.LineShape;
import mote.shape.random.MeshSurface;
import mote.shape.random.RandomCone;
import mote.shape.random.RandomDisc;
import mote.shape.random.RandomSphere;
import mote.shape.random.Ring;
import mote.shape.random.Torus;
import mote.spi.Vec3;

/** Outlines where an emitter's particles are born. A plug-in's shape has none. */
final class Shapes {
    /** Metres for which the spread of a cone is shown, if it is shorter than this. */
    private static final double SPREAD = 1;

    private final Node shape;
    private final Tracer tracer;
    private final Figure figure;
    private final double arc;

    private Shapes(Figure figure, Node shape, boolean planar) {
        this.figure = figure;
        this.shape = shape;
        tracer = new Tracer(
                figure,
                shape.child("axis").map(Node::value).orElse(null) instanceof Vec3 axis
                        ? figure.frame.along(Frame.point(axis))
                        : planar && Flattening.standsUp(shape.value()) ? figure.frame.along(Frame.Z) : figure.frame);
        arc = shape.child("arc").map(Node::value).orElse(null) instanceof Float degrees
                ? Math.clamp(degrees, 0, 360)
                : 360;
    }

    static void trace(Figure figure, Node spawner, Project project, Assets assets) {
        Node shape = spawner.child("spawnShape").orElseThrow();
        if (shape.value() == null) {
            new Shapes(figure, spawner.child("positionAttributeGenerator").orElseThrow(), false).range();
        } else {
            new Shapes(figure, shape, project.plane() != null).trace(project, assets);
        }
    }

    private void trace(Project project, Assets assets) {
        switch (shape.value()) {
            case RandomSphere _, Sphere _, SphereVolume _ -> tracer.ball(part("radius"), 180, arc);
            case Hemisphere _ -> tracer.ball(part("radius"), 90, arc);
            case RandomDisc _, Circle _, Disk _, GalaxyDisk _ -> disc();
            case Ring ring -> ring(ring);
            case Torus torus -> torus(torus);
            case RandomCone cone -> cone(cone);
            case Cone _, ConeVolume _ -> column(true);
            case Cylinder _, CylinderVolume _ -> column(false);
            case Spiral spiral -> column(spiral.helix());
            case BoxShape _ -> tracer.box(part("size"));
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
                .filter(_ -> !figure.lines.isEmpty())
                .ifPresent(degrees -> tracer.dial(degrees, Figure.numberOf(part("radius"))));
    }

    private void disc() {
        tracer.circle(Figure.numberOf(part("radius")), 0, arc);
        tracer.radius(part("radius"), 0, LEVEL);
    }

    private void ring(Ring ring) {
        double inner = Math.max(ring.radius() - ring.width(), 0);
        disc();
        tracer.circle(inner, 0, arc);
        tracer.slider(part("width"), around(45, inner, 0), around(45, -1, 0), 1);
        figure.sizes.add(new Figure.Size(part("width"), LEVEL));
    }

    private void torus(Torus torus) {
        tracer.circle(torus.radius() + torus.tubeRadius(), 0, arc);
        tracer.circle(torus.radius() - torus.tubeRadius(), 0, arc);
        tracer.ribs(
                Tracer.sweep(share -> new Point3D(Math.cos(2 * Math.PI * share), Math.sin(2 * Math.PI * share), 0)
                        .multiply(torus.tubeRadius())
                        .add(torus.radius(), 0, 0)),
                arc,
                tracer::line);
        tracer.radius(part("radius"), 0, LEVEL);
        tracer.slider(part("tubeRadius"), around(45, torus.radius() + torus.tubeRadius(), 0), around(45, 1, 0), 1);
        figure.sizes.add(new Figure.Size(part("tubeRadius"), List.of(Y)));
    }

    private void cone(RandomCone cone) {
        double lean = Math.tan(Math.toRadians(Math.clamp(cone.angle(), 0, 89)));
        // A wide cone's spread is shown less high, or its rim would leave the screen.
        double high = Math.max(cone.length(), SPREAD / Math.hypot(1, lean));
        double rim = cone.radius() + lean * high;
        tracer.frustum(cone.radius(), cone.radius() + lean * cone.length(), cone.length(), arc);
        tracer.guide(Tracer.sweep(share -> around(share * arc, rim, high)));
        tracer.ribs(List.of(X.multiply(cone.radius()), new Point3D(rim, high, 0)), arc, tracer::guide);
        tracer.radius(part("radius"), 0, LEVEL);
        tracer.height(part("length"));
        new Tracer(figure, tracer.frame().moved(Y.multiply(high))).dial(part("arc"), rim);
        for (int quarter = 0; quarter < 4; quarter++) {
            double slant = Math.hypot(high, lean * high);
            tracer.slider(
                    part("angle"),
                    around(90 * quarter, rim, high),
                    around(90 * quarter, 1, -lean).normalize(),
                    metres -> cone.angle() + Math.toDegrees(Math.atan2(metres, slant)));
        }
    }

    private void column(boolean pointed) {
        double radius = Figure.numberOf(part("radius"));
        double height = Figure.numberOf(part("height"));
        tracer.frustum(pointed ? 0 : radius, radius, height, arc);
        tracer.radius(part("radius"), height, LEVEL);
        tracer.height(part("height"));
    }

    private void line(LineShape line) {
        tracer.line(List.of(Frame.point(line.from()), Frame.point(line.to())));
        for (Node end : List.of(part("from"), part("to"))) {
            figure.spots.add(new Figure.Spot(end, figure.frame, "point"));
            tracer.stretches(end);
        }
    }

    private void picture(double half, double aspect) {
        tracer.box(new Point3D(-half, -half * aspect, 0), new Point3D(half, half * aspect, 0));
        tracer.slider(part("width"), X.multiply(half), X, 2);
        tracer.slider(part("width"), X.multiply(-half), X.multiply(-1), 2);
        figure.sizes.add(new Figure.Size(part("width"), List.of(X, Y)));
    }

    /** By the box around it. */
    private void mesh(Triangles model, double scale) {
        List<DoubleSummaryStatistics> lanes = IntStream.range(0, 3)
                .mapToObj(lane -> IntStream.range(0, model.vertexCount())
                        .mapToDouble(vertex -> model.get(vertex, lane))
                        .summaryStatistics())
                .toList();
        Point3D most = new Point3D(
                lanes.get(0).getMax(), lanes.get(1).getMax(), lanes.get(2).getMax());
        tracer.box(
                new Point3D(
                                lanes.get(0).getMin(),
                                lanes.get(1).getMin(),
                                lanes.get(2).getMin())
                        .multiply(scale),
                most.multiply(scale));
        if (most.magnitude() > 0) {
            tracer.slider(part("scale"), most.multiply(scale), most.normalize(), 1 / most.magnitude());
        }
        figure.sizes.add(new Figure.Size(part("scale"), Frame.AXES));
    }

    /** With no shape, a random position fills a box. */
    private void range() {
        if (shape.value() instanceof RandomRange<?> range
                && range.minimum() instanceof Vec3 minimum
                && range.maximum() instanceof Vec3 maximum) {
            Point3D middle = Frame.point(minimum).midpoint(Frame.point(maximum));
            tracer.box(Frame.point(minimum), Frame.point(maximum));
            for (Node corner : List.of(part("minimum"), part("maximum"))) {
                tracer.stretches(corner);
                for (int i = 0; i < 3; i++) {
                    Point3D axis = Frame.AXES.get(i);
                    double start = Figure.numberOf(corner.children().get(i));
                    tracer.slider(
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
