package mote.editor.gizmo;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import javafx.geometry.Point3D;
import mote.editor.edit.KeyTrack;
import mote.json.Address;
import mote.motion.PathMotion;
import mote.project.Pose;
import mote.schema.Node;
import mote.spline.Interpolator;
import mote.spline.Track;

/** Adds lines with points that can be dragged, added and deleted to a {@link Figure}. */
final class Paths {
    private Paths() {}

    /** The way that keys take it from where it stands so far. */
    static void ofKeys(Figure figure, KeyTrack track, Node root) {
        Frame base = figure.frame;
        DoubleSummaryStatistics times =
                track.keys().stream().mapToDouble(Pose::time).summaryStatistics();
        if (times.getCount() < 2) {
            return;
        }
        DoubleUnaryOperator time = share -> times.getMin() + share * (times.getMax() - times.getMin());
        Figure.Route route = new Figure.Route(
                share -> base.place(
                        Frame.point(track.poseAt(time.applyAsDouble(share)).position())),
                (draft, share) -> track.keyAt(draft, time.applyAsDouble(share)));
        figure.routes.add(route);
        figure.lines.add(Tracer.sweep(route.at()));
        for (Node key : root.find(track.list()).orElseThrow().children()) {
            double second = track.start() + Figure.numberOf(key.child("time").orElseThrow());
            figure.spots.add(new Figure.Spot(
                    key.child("position").orElseThrow(), base, "key", key.address(), OptionalDouble.of(second)));
        }
    }

    /** A {@link PathMotion}'s curve, and the control points that steer it. */
    static void ofMotion(Figure figure, Node module, PathMotion motion) {
        Frame base = figure.frame;
        Node list = module.child("path").orElseThrow();
        List<Point3D> points = motion.path().stream().map(Frame::point).toList();
        Interpolator interpolator = motion.interpolator();
        long spare = points.size() - interpolator.points();
        for (Node point : list.children()) {
            // With fewer points than one segment takes, there would be no curve at all.
            figure.spots.add(
                    new Figure.Spot(point, base, "point", spare > 0 ? point.address() : null, OptionalDouble.empty()));
        }
        if (points.size() < 2) {
            return;
        }
        int legs = points.size() - 1;
        DoubleFunction<Point3D> straight = share -> {
            int leg = Math.min((int) (share * legs), legs - 1);
            return points.get(leg).interpolate(points.get(leg + 1), share * legs - leg);
        };
        figure.guides.add(points.stream().map(base::place).toList());
        figure.routes.add(route(base, list.address(), legs, straight));
        if (spare >= 0) {
            Track[] curve = interpolator.tracks(motion.path());
            int segments = interpolator.segments(points.size());
            figure.routes.add(route(base, list.address(), legs, share -> {
                float t = (float) (share * segments);
                return new Point3D(curve[0].at(t), curve[1].at(t), curve[2].at(t));
            }));
            figure.lines.add(Tracer.sweep(figure.routes.getLast().at()));
        }
    }

    private static Figure.Route route(Frame base, Address list, int legs, DoubleFunction<Point3D> local) {
        return new Figure.Route(
                share -> base.place(local.apply(share)),
                (draft, share) -> draft.changeList(
                        list,
                        all -> all.add(Math.min((int) (share * legs) + 1, legs), Frame.vector(local.apply(share)))));
    }
}
