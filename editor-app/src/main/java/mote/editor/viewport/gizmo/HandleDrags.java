package mote.editor.viewport.gizmo;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.action.adjust.EmitterAdjuster;
import mote.editor.model.document.Document;
import mote.editor.model.edit.DisplayUnit;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.NumberExpressionParser;
import mote.kernel.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The edits that handles make. Each is measured from the press, so nothing moves until the pointer does. */
record HandleDrags(Document document, GizmoProjection projection, BooleanSupplier snapping, Consumer<String> readout) {
    /** The snapping steps: metres, degrees and a factor. */
    private static final double SNAP_LENGTH = 0.1;

    private static final double SNAP_ANGLE = 15;
    private static final double SNAP_FACTOR = 0.1;

    /** A ring whose axis is less aligned with the view than this is too thin on the screen to drag round. */
    private static final double EDGE_ON = 0.5;

    /** An arc whose axis is less aligned with the view than this cannot be pointed at. */
    private static final double FLAT = 0.1;

    /** This rate roughly keeps the near side of a ring under the pointer. */
    private static final double DEGREES_PER_PIXEL = 0.75;

    /** Pixels of dragging that double a size. */
    private static final double PIXELS_PER_DOUBLING = 110;

    /** Moves targets along an axis. */
    DragGesture slide(List<GizmoTarget> targets, Point3D axis, PointerState press) {
        Point3D origin = targets.getFirst().transform.origin();
        return move(
                targets,
                List.of(axis),
                press,
                pixel -> projection.distanceAlong(origin, axis, pixel).map(axis::multiply));
    }

    /** Moves targets in a plane, snapping along the given axes. */
    DragGesture shift(List<GizmoTarget> targets, Point3D normal, List<Point3D> axes, PointerState press) {
        return move(
                targets,
                axes,
                press,
                pixel -> projection.onPlane(targets.getFirst().transform.origin(), normal, pixel));
    }

    /** Rotates each target about its own origin. Angles accumulate past 180°, which matters to keyframes. */
    DragGesture rotate(List<GizmoTarget> targets, Point3D axis, PointerState press) {
        ToDoubleFunction<PointerState> angle = dial(targets.getFirst().transform.origin(), axis, press);
        return DragGesture.editing(document, "Rotate " + nameOf(targets), (draft, pointer) -> {
            double degrees = round(angle.applyAsDouble(pointer), snaps(pointer) ? SNAP_ANGLE : 0.1);
            readout.accept(NumberExpressionParser.print(degrees, 4) + "°");
            for (GizmoTarget target : degrees == 0 ? List.<GizmoTarget>of() : targets) {
                Point3D about = target.orientationSpace.localDirection(axis);
                GizmoValueBinding orientation = Objects.requireNonNull(target.orientation);
                orientation.set(
                        draft,
                        orientation.value() instanceof Rotation start
                                ? EulerAngles.rotated(start, about, degrees)
                                : GizmoTransform.vector(
                                        GizmoTransform.rotate(EulerAngles.about(about, degrees), orientation.point())));
            }
        });
    }

    /** Scales outlines along one of their own axes. The outward vector is the direction of its handle on the screen. */
    DragGesture scaleAlong(List<GizmoTarget> targets, Point3D axis, Point2D outward, PointerState press) {
        return scale(
                targets,
                outward,
                press,
                (draft, factor) -> targets.forEach(target -> resize(draft, target, List.of(axis), factor)));
    }

    /**
     * Scales uniformly. An emitter scales in place: its shape, particles, speeds and sub-emitters. With keyframes, only
     * the current keyframe's scale changes.
     */
    DragGesture scaleUniformly(List<GizmoTarget> targets, Point2D outward, PointerState press) {
        if (targets.getFirst().keyframeScale != null) {
            return scale(
                    targets,
                    outward,
                    press,
                    (draft, factor) -> targets.stream()
                            .flatMap(target -> Stream.ofNullable(target.keyframeScale))
                            .forEach(keyframeScale -> keyframeScale.set(
                                    draft, GizmoTransform.roundForDisplay((Float) keyframeScale.value() * factor))));
        }
        Map<JsonPath, Object> positions = targets.stream()
                .filter(gizmoTarget -> gizmoTarget.kind == GizmoTarget.Kind.EMITTER)
                .flatMap(target -> document.references().to(target.asset).stream())
                .map(reference ->
                        reference.address().parent().then("initialMotionState").then("position"))
                .distinct()
                .collect(Collectors.toMap(
                        path -> path,
                        path -> document.root().find(path).map(Node::value).orElseThrow()));
        return scale(targets, outward, press, (draft, factor) -> {
            if (targets.getFirst().kind != GizmoTarget.Kind.EMITTER) {
                targets.forEach(target -> resize(draft, target, GizmoTransform.AXES, factor));
                return;
            }
            new EmitterAdjuster(
                            draft, targets.stream().map(target -> target.asset).toList())
                    .scale(factor, 1);
            positions.forEach(draft::set);
        });
    }

    DragGesture slide(GizmoTarget.Slider slider, PointerState press) {
        Optional<Double> from = projection.distanceAlong(slider.at(), slider.direction(), press.at());
        String unit = Objects.requireNonNull(slider.number().unitField()).unit();
        boolean angle = unit.equals("°");
        double[] metres = {0};
        return DragGesture.editing(document, "Change " + slider.label().toLowerCase(Locale.ROOT), (draft, pointer) -> {
            projection
                    .distanceAlong(slider.at(), slider.direction(), pointer.at())
                    .ifPresent(to -> metres[0] = to - from.orElse(to));
            double step = snaps(pointer) ? (angle ? 5 : SNAP_LENGTH) : angle ? 0.1 : pixelStep(slider.at());
            float value =
                    GizmoTarget.limit(slider.number(), round(slider.valueAfter().applyAsDouble(metres[0]), step));
            readout.accept(slider.label() + " "
                    + NumberExpressionParser.print(value * displayUnit().factor(unit), 4) + (angle ? "" : " ")
                    + displayUnit().format(unit));
            draft.set(slider.number().address(), value);
        });
    }

    /** Drags an arc's end round with the pointer, between 0° and 360°. */
    DragGesture dragArc(GizmoTarget.ArcHandle dial, PointerState press) {
        GizmoTransform transform = dial.transform();
        Point3D axis = transform.direction(GizmoTransform.Y);
        Function<PointerState, Optional<Double>> bearing = pointer -> projection
                .onPlane(transform.origin(), axis, pointer.at())
                .map(point -> transform.localDirection(point.subtract(transform.origin())))
                .map(local -> bearing(new Point2D(local.getX(), -local.getZ())));
        double[] swept = {0};
        ToDoubleFunction<PointerState> angle = projection.viewAlignment(transform.origin(), axis) < FLAT
                ? dial(transform.origin(), axis, press)
                : pointer -> {
                    bearing.apply(pointer)
                            .ifPresent(now -> swept[0] += Math.IEEEremainder(
                                    now - bearing.apply(press).orElse(now) - swept[0], 360));
                    return swept[0];
                };
        return DragGesture.editing(document, "Change arc", (draft, pointer) -> {
            float value = GizmoTarget.limit(
                    dial.degrees(),
                    round(
                            GizmoTarget.numberOf(dial.degrees()) + angle.applyAsDouble(pointer),
                            snaps(pointer) ? SNAP_ANGLE : 1));
            readout.accept("Arc " + NumberExpressionParser.print(value, 4) + "°");
            draft.set(dial.degrees().address(), value);
        });
    }

    /** Moves a point parallel to the screen. */
    DragGesture shift(GizmoTarget.PointHandle handle, PointerState press) {
        Optional<Point3D> from = projection.onPlane(handle.at(), projection.forward(), press.at());
        Point3D start = GizmoValueBinding.of(handle.point()).point();
        return DragGesture.editing(
                document,
                "Move " + handle.name(),
                (draft, pointer) -> projection
                        .onPlane(handle.at(), projection.forward(), pointer.at())
                        .ifPresent(to -> {
                            Point3D by = handle.transform().localOffset(to.subtract(from.orElse(to)));
                            Vec3 moved = GizmoTransform.vector(start.add(rounded(
                                    start,
                                    by,
                                    GizmoTransform.AXES,
                                    snaps(pointer) ? SNAP_LENGTH : pixelStep(handle.at()))));
                            readout.accept(describe(moved));
                            draft.set(handle.point().address(), moved);
                        }));
    }

    /** The degrees that the pointer has gone round a ring. One that is seen edge on is rolled like a wheel instead. */
    private ToDoubleFunction<PointerState> dial(Point3D origin, Point3D axis, PointerState press) {
        Point2D center = projection.pixelOf(origin);
        Point3D view = projection.viewDirection(origin);
        if (projection.viewAlignment(origin, axis) < EDGE_ON) {
            Point3D nearSide = view.crossProduct(axis).multiply(projection.metresPerPixel(origin));
            Point2D onward =
                    projection.pixelOf(origin.add(nearSide)).subtract(center).normalize();
            return pointer -> pointer.at().subtract(press.at()).dotProduct(onward) * DEGREES_PER_PIXEL;
        }
        double[] swept = {0};
        return pointer -> {
            double apart =
                    bearing(pointer.at().subtract(center)) - bearing(press.at().subtract(center));
            swept[0] += Math.IEEEremainder(apart - swept[0], 360);
            return Math.signum(view.dotProduct(axis)) * swept[0];
        };
    }

    /** Moves targets. While the pointer is past the horizon, they stay where they last were. */
    private DragGesture move(
            List<GizmoTarget> targets,
            List<Point3D> axes,
            PointerState press,
            Function<Point2D, Optional<Point3D>> under) {
        Point3D origin = targets.getFirst().transform.origin();
        Optional<Point3D> from = under.apply(press.at());
        Point3D[] dragged = {Point3D.ZERO};
        return DragGesture.editing(document, "Move " + nameOf(targets), (draft, pointer) -> {
            under.apply(pointer.at()).ifPresent(to -> dragged[0] = to.subtract(from.orElse(to)));
            Point3D by = rounded(origin, dragged[0], axes, snaps(pointer) ? SNAP_LENGTH : pixelStep(origin));
            for (GizmoTarget target : targets.reversed()) {
                GizmoValueBinding position = Objects.requireNonNull(target.position);
                Vec3 moved = GizmoTransform.vector(position.point().add(target.parent.localOffset(by)));
                readout.accept(describe(moved));
                position.set(draft, moved);
            }
        });
    }

    private DragGesture scale(
            List<GizmoTarget> targets, Point2D outward, PointerState press, BiConsumer<ProjectDraft, Double> edit) {
        return DragGesture.editing(document, "Scale " + nameOf(targets), (draft, pointer) -> {
            double step = snaps(pointer) ? SNAP_FACTOR : 0.01;
            double factor = Math.max(
                    step,
                    round(
                            Math.pow(2, pointer.at().subtract(press.at()).dotProduct(outward) / PIXELS_PER_DOUBLING),
                            step));
            readout.accept("×" + NumberExpressionParser.print(factor, 3));
            edit.accept(draft, factor);
        });
    }

    private static void resize(ProjectDraft draft, GizmoTarget target, List<Point3D> axes, double factor) {
        target.scaledProperties.stream()
                .filter(size -> !Collections.disjoint(size.axes(), axes))
                .forEach(size -> draft.set(
                        size.number().address(),
                        GizmoTarget.limit(size.number(), GizmoTarget.numberOf(size.number()) * factor)));
    }

    /** Snaps a move. Along a world axis the resulting position is rounded; along any other, the distance. */
    private static Point3D rounded(Point3D start, Point3D by, List<Point3D> axes, double step) {
        Point3D sum = Point3D.ZERO;
        for (Point3D axis : axes) {
            double from = GizmoTransform.AXES.contains(axis) ? start.dotProduct(axis) : 0;
            sum = sum.add(axis.multiply(round(from + by.dotProduct(axis), step) - from));
        }
        return sum;
    }

    /** The power of ten, in metres, that is just less than a pixel. */
    private double pixelStep(Point3D point) {
        return Math.pow(10, Math.floor(Math.log10(projection.metresPerPixel(point))));
    }

    private boolean snaps(PointerState pointer) {
        return pointer.snaps(snapping.getAsBoolean());
    }

    private static double round(double value, double step) {
        return Math.rint(value / step) * step;
    }

    private static double bearing(Point2D offset) {
        return Math.toDegrees(Math.atan2(offset.getY(), offset.getX()));
    }

    private String describe(Vec3 moved) {
        return Stream.of(moved.x(), moved.y(), moved.z())
                .limit(document.project().plane() == null ? 3 : 2)
                .map(component ->
                        NumberExpressionParser.print(component * displayUnit().perMetre(), 4))
                .collect(Collectors.joining(",  ", "", " " + displayUnit().symbol()));
    }

    private DisplayUnit displayUnit() {
        return DisplayUnit.of(document.project());
    }

    private String nameOf(List<GizmoTarget> targets) {
        GizmoTarget first = targets.getFirst();
        return targets.size() > 1
                ? "emitters"
                : first.kind == GizmoTarget.Kind.CARRIER ? first.name : document.titleOf(first.asset);
    }
}
