package mote.editor.viewport.gizmo;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.edit.KeyframeTrack;
import mote.kernel.outline.OutlineShapes;
import mote.kernel.schema.Node;
import mote.model.project.TransformKeyframe;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Adds lines with points that can be dragged, added and deleted to a {@link GizmoTarget}. */
final class PathPointHandles {
    private PathPointHandles() {}

    /** Adds the path of a track's keyframes, relative to the target's current transform. */
    static void ofKeyframes(GizmoTarget target, KeyframeTrack track, Node root) {
        GizmoTransform base = target.transform;
        DoubleSummaryStatistics times =
                track.keyframes().stream().mapToDouble(TransformKeyframe::time).summaryStatistics();
        if (times.getCount() < 2) {
            return;
        }
        DoubleUnaryOperator time = fraction -> times.getMin() + fraction * (times.getMax() - times.getMin());
        GizmoTarget.EditablePath editablePath = new GizmoTarget.EditablePath(
                fraction -> base.toWorld(GizmoTransform.point(
                        track.sampleAt(time.applyAsDouble(fraction)).position())),
                (draft, fraction) -> track.keyframeAt(draft, time.applyAsDouble(fraction)));
        target.paths.add(editablePath);
        target.lines.add(OutlineShapes.sample(editablePath.at()));
        for (Node key : root.find(track.list()).orElseThrow().children()) {
            double second =
                    track.start() + GizmoTarget.numberOf(key.child("time").orElseThrow());
            target.pointHandles.add(new GizmoTarget.PointHandle(
                    key.child("position").orElseThrow(), base, "keyframe", key.address(), OptionalDouble.of(second)));
        }
    }

    /** Adds a curve and its list of control points. See {@link mote.kernel.outline.InternalOutline#pathHandles}. */
    static void ofControlPoints(
            GizmoTarget target, GizmoTransform base, Node list, long minPoints, @Nullable DoubleFunction<Vec3> curve) {
        List<Point3D> points = list.children().stream()
                .map(point -> GizmoValueBinding.of(point).point())
                .toList();
        for (Node point : list.children()) {
            target.pointHandles.add(new GizmoTarget.PointHandle(
                    point, base, "point", points.size() > minPoints ? point.address() : null, OptionalDouble.empty()));
        }
        if (points.size() < 2) {
            return;
        }
        int segments = points.size() - 1;
        DoubleFunction<Point3D> straight = fraction -> {
            int segment = Math.min((int) (fraction * segments), segments - 1);
            return points.get(segment).interpolate(points.get(segment + 1), fraction * segments - segment);
        };
        target.guides.add(points.stream().map(base::toWorld).toList());
        target.paths.add(editablePath(base, list.address(), segments, straight));
        if (curve != null) {
            target.paths.add(editablePath(
                    base, list.address(), segments, fraction -> GizmoTransform.point(curve.apply(fraction))));
            target.lines.add(OutlineShapes.sample(target.paths.getLast().at()));
        }
    }

    private static GizmoTarget.EditablePath editablePath(
            GizmoTransform base, JsonPath list, int segments, DoubleFunction<Point3D> local) {
        return new GizmoTarget.EditablePath(
                fraction -> base.toWorld(local.apply(fraction)),
                (draft, fraction) -> draft.changeList(
                        list,
                        all -> all.add(
                                Math.min((int) (fraction * segments) + 1, segments),
                                GizmoTransform.vector(local.apply(fraction)))));
    }
}
