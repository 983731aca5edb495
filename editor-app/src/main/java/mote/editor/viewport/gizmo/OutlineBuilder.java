package mote.editor.viewport.gizmo;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.BindingLookup;
import mote.kernel.outline.InternalOutline;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.Node;
import mote.model.asset.AssetSource;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.spi.Outline;
import mote.spi.Outline.Axis;
import mote.spi.Outlined;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The {@link Outline} that a module draws into. It transforms lines to world space, resolves property names, and adds
 * both to a {@link GizmoTarget}.
 */
record OutlineBuilder(Document document, GizmoTarget target, Node module, GizmoTransform transform, Vec3 particleSize)
        implements InternalOutline, AssetSource {
    /** In radii. An arc's handle stands outside the rim, clear of the radius's handles. */
    private static final double ARC_HANDLE_DISTANCE = 1.25;

    /** Outlines are drawn many times a second, so each type's failure is logged only once. */
    private static final Set<Class<?>> FAILED_TYPES = ConcurrentHashMap.newKeySet();

    OutlineBuilder(Document document, GizmoTarget target, Node module, GizmoTransform transform) {
        this(document, target, module, transform, new Vec3(1, 1, 1));
    }

    /** Has the module draw its outline, if it has one. A plug-in that throws loses only the rest of its outline. */
    void draw() {
        if (module.value() instanceof Outlined outlined) {
            try {
                outlined.outline(this);
            } catch (RuntimeException | LinkageError failure) {
                if (FAILED_TYPES.add(outlined.getClass())) {
                    System.getLogger(OutlineBuilder.class.getName())
                            .log(
                                    System.Logger.Level.WARNING,
                                    "the outline of " + outlined.getClass().getName() + " failed",
                                    failure);
                }
            }
        }
    }

    @Override
    public Outline at(Vec3 offset) {
        return in(transform.moved(GizmoTransform.point(offset)));
    }

    @Override
    public Outline along(Vec3 direction) {
        return in(transform.along(GizmoTransform.point(direction)));
    }

    @Override
    public Outline scaled(double factor) {
        return in(transform.scaled(factor));
    }

    @Override
    public Outline unscaled() {
        return scaled(1 / transform.scale());
    }

    @Override
    public void line(List<Vec3> points) {
        target.lines.add(points.stream().map(this::toWorld).toList());
    }

    @Override
    public void guide(List<Vec3> points) {
        target.guides.add(points.stream().map(this::toWorld).toList());
    }

    @Override
    public void circle(double radius, double height, double arc) {
        line(OutlineShapes.sample(
                fraction -> OutlineShapes.around(fraction * OutlineShapes.clampArc(arc), radius, height)));
    }

    @Override
    public void box(Vec3 min, Vec3 max) {
        List<Vec3> bottom = rectangle(min, max, min.y());
        List<Vec3> top = rectangle(min, max, max.y());
        line(bottom);
        line(top);
        for (int corner = 0; corner < 4; corner++) {
            line(List.of(bottom.get(corner), top.get(corner)));
        }
    }

    @Override
    public void lengthHandle(String property, Vec3 position, Vec3 direction, double perMetre) {
        double start = GizmoTarget.numberOf(find(property, Float.class));
        sliderHandle(property, position, direction, metres -> Math.max(start + metres * perMetre, Math.min(start, 0)));
    }

    @Override
    public void sliderHandle(String property, Vec3 position, Vec3 direction, DoubleUnaryOperator valueAfter) {
        Node number = find(property, Float.class);
        Node parent = Objects.requireNonNull(number.parent());
        String label = Objects.requireNonNull(number.field()).label();
        target.sliders.add(new GizmoTarget.Slider(
                number,
                parent.value() instanceof Vec3
                        ? Objects.requireNonNull(parent.field()).label() + " " + label
                        : label,
                toWorld(position),
                transform.direction(GizmoTransform.point(direction).normalize()),
                metres -> valueAfter.applyAsDouble(metres / transform.scale())));
    }

    @Override
    public void arcHandle(String property, double radius) {
        Node arc = find(property, Float.class);
        double degrees = OutlineShapes.clampArc(GizmoTarget.numberOf(arc));
        Vec3 handle = OutlineShapes.around(degrees, radius * ARC_HANDLE_DISTANCE, 0);
        guide(List.of(OutlineShapes.around(degrees, radius, 0), handle));
        target.arcHandles.add(new GizmoTarget.ArcHandle(arc, transform, toWorld(handle)));
    }

    @Override
    public void pointHandle(String property, String name) {
        target.pointHandles.add(new GizmoTarget.PointHandle(find(property, Vec3.class), transform, name));
    }

    @Override
    public void targetHandle(String property, String name, boolean absolute) {
        Node point = find(property, Vec3.class);
        GizmoTarget.PointHandle handle = new GizmoTarget.PointHandle(
                BindingLookup.boundDefaultOf(point, document.root()).orElse(point),
                absolute ? GizmoTransform.WORLD : GizmoTransform.WORLD.at(transform.origin()),
                name);
        target.pointHandles.add(handle);
        target.lines.add(List.of(transform.origin(), handle.at()));
    }

    @Override
    public void pathHandles(String property, long minPoints, @Nullable DoubleFunction<Vec3> curve) {
        PathPointHandles.ofControlPoints(target, transform, find(property, List.class), minPoints, curve);
    }

    @Override
    public void scalesAlong(String property, Axis... axes) {
        target.scaledProperties.add(new GizmoTarget.ScaledProperty(
                find(property, Float.class),
                Arrays.stream(axes).map(OutlineBuilder::direction).toList()));
    }

    @Override
    public Optional<RgbaImage> image(int id) {
        return document.assets().get().image(document.project(), id);
    }

    @Override
    public Optional<TriangleMesh> model(int id) {
        return document.assets().get().model(document.project(), id);
    }

    private OutlineBuilder in(GizmoTransform other) {
        return new OutlineBuilder(document, target, module, other, particleSize);
    }

    private Point3D toWorld(Vec3 local) {
        return transform.toWorld(GizmoTransform.point(local));
    }

    private Node find(String property, Class<?> type) {
        return module.find(JsonPath.parse(property))
                .filter(node -> type.isInstance(node.value()))
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no " + type.getSimpleName() + " property \"" + property + "\""));
    }

    private static Point3D direction(Axis axis) {
        return switch (axis) {
            case X -> GizmoTransform.X;
            case Y -> GizmoTransform.Y;
            case Z -> GizmoTransform.Z;
        };
    }

    private static List<Vec3> rectangle(Vec3 min, Vec3 max, float y) {
        Vec3 first = new Vec3(min.x(), y, min.z());
        return List.of(
                first,
                new Vec3(max.x(), y, min.z()),
                new Vec3(max.x(), y, max.z()),
                new Vec3(min.x(), y, max.z()),
                first);
    }
}
