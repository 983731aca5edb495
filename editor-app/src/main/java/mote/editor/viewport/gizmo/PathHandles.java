package mote.editor.viewport.gizmo;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.edit.KeyframeTrack;
import mote.kernel.outline.Outlines;
import mote.kernel.schema.Node;
import mote.model.project.TransformKeyframe;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Adds lines with points that can be dragged, added and deleted to a {@link GizmoTarget}. */
final class PathHandles {
    private PathHandles() {}

    /** Adds the path of a track's keyframes, relative to the target's current transform. */
    static void ofKeys(GizmoTarget target, KeyframeTrack track, Node root) {
        GizmoTransform base = target.frame;
        DoubleSummaryStatistics times =
                track.keys().stream().mapToDouble(TransformKeyframe::time).summaryStatistics();
        if (times.getCount() < 2) {
            return;
        }
        DoubleUnaryOperator time = fraction -> times.getMin() + fraction * (times.getMax() - times.getMin());
        GizmoTarget.Route route = new GizmoTarget.Route(
                fraction -> base.place(GizmoTransform.point(
                        track.poseAt(time.applyAsDouble(fraction)).position())),
                (draft, fraction) -> track.keyAt(draft, time.applyAsDouble(fraction)));
        target.routes.add(route);
        target.lines.add(Outlines.sample(route.at()));
        for (Node key : root.find(track.list()).orElseThrow().children()) {
            double second =
                    track.start() + GizmoTarget.numberOf(key.child("time").orElseThrow());
            target.spots.add(new GizmoTarget.Spot(
                    key.child("position").orElseThrow(), base, "keyframe", key.address(), OptionalDouble.of(second)));
        }
    }

    /** Adds a curve and its list of control points. See {@link mote.kernel.outline.InternalOutline#pathHandles}. */
    static void ofControlPoints(
            GizmoTarget target, GizmoTransform base, Node list, long minPoints, @Nullable DoubleFunction<Vec3> curve) {
        List<Point3D> points = list.children().stream()
                .map(point -> EditableValue.of(point).point())
                .toList();
        for (Node point : list.children()) {
            target.spots.add(new GizmoTarget.Spot(
                    point, base, "point", points.size() > minPoints ? point.address() : null, OptionalDouble.empty()));
        }
        if (points.size() < 2) {
            return;
        }
        int legs = points.size() - 1;
        DoubleFunction<Point3D> straight = fraction -> {
            int leg = Math.min((int) (fraction * legs), legs - 1);
            return points.get(leg).interpolate(points.get(leg + 1), fraction * legs - leg);
        };
        target.guides.add(points.stream().map(base::place).toList());
        target.routes.add(route(base, list.address(), legs, straight));
        if (curve != null) {
            target.routes.add(
                    route(base, list.address(), legs, fraction -> GizmoTransform.point(curve.apply(fraction))));
            target.lines.add(Outlines.sample(target.routes.getLast().at()));
        }
    }

    private static GizmoTarget.Route route(
            GizmoTransform base, JsonPath list, int legs, DoubleFunction<Point3D> local) {
        return new GizmoTarget.Route(
                fraction -> base.place(local.apply(fraction)),
                (draft, fraction) -> draft.changeList(
                        list,
                        all -> all.add(
                                Math.min((int) (fraction * legs) + 1, legs),
                                GizmoTransform.vector(local.apply(fraction)))));
    }
}
