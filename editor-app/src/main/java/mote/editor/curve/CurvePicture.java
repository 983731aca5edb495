package mote.editor.curve;

import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.text.TextAlignment;
import mote.editor.control.NumberText;
import mote.editor.curve.Track.Knot;
import mote.editor.sketch.Pen;
import mote.json.Address;
import org.jspecify.annotations.Nullable;

/** Paints a {@link CurveDesk}. */
final class CurvePicture {
    /** Pixels kept for the numbers, at the left and at the bottom. */
    static final double GUTTER = 40;

    static final double FOOT = 18;

    /** How many colours the stylesheets have for curves. */
    private static final int TINTS = 6;

    private CurvePicture() {}

    static String tint(int index) {
        return "tint-" + Math.floorMod(index, TINTS);
    }

    static void paint(
            Pen pen, CurveDesk desk, List<Address> curves, @Nullable Knot hovered, double width, double height) {
        Plot plot = desk.plot();
        grid(pen, plot, width, height);
        for (Track track : desk.tracks().reversed()) {
            String tint = tint(curves.indexOf(track.curve()));
            String rank = desk.isActive(track.curve()) ? "active" : "behind";
            List<Point2D> line = plot.line(desk.keysOf(track));
            if (track.second()) {
                band(pen.ink("band", tint), line, plot.line(desk.keysOf(new Track(track.curve(), false))));
            }
            pen.ink("curve", tint, rank).path(line);
        }
        for (CurveDesk.Handle handle : desk.handles()) {
            boolean broken = Keys.isBroken(
                    desk.keysOf(handle.key().track()).get(handle.key().index()));
            pen.ink("tangent", broken ? "broken" : "").line(desk.pixelOf(handle.key()), handle.pixel());
            pen.ink("tangent-end").dot(handle.pixel(), 3.5);
        }
        for (Knot key : desk.keys().toList().reversed()) {
            boolean picked = desk.picked().contains(key);
            boolean active = desk.isActive(key.track().curve());
            pen.ink("key", tint(curves.indexOf(key.track().curve())), picked ? "picked" : active ? "" : "behind")
                    .diamond(desk.pixelOf(key), key.equals(hovered) ? 7 : picked || active ? 6 : 4.5);
        }
        desk.box().ifPresent(box -> pen.ink("marquee").box(box, 0));
        numbers(pen, plot, width, height);
    }

    /** The area between two lines. */
    static void band(Pen pen, List<Point2D> one, List<Point2D> other) {
        pen.polygon(Stream.concat(one.stream(), other.reversed().stream()).toList());
    }

    private static void grid(Pen pen, Plot plot, double width, double height) {
        double birth = Math.clamp(plot.time().pixelOf(0), 0, width);
        double death = Math.clamp(plot.time().pixelOf(1), 0, width);
        pen.ink("outside").box(0, 0, birth, height, 0);
        pen.box(death, 0, width - death, height, 0);
        pen.ink("rule");
        plot.time().ticks(44, 0, width).forEach(time -> pen.down(plot.time().pixelOf(time), 0, height));
        plot.value()
                .ticks(22, 0, height)
                .forEach(value -> pen.across(plot.value().pixelOf(value), 0, width));
        pen.ink("rule", "strong").across(plot.value().pixelOf(0), 0, width);
        pen.across(plot.value().pixelOf(1), 0, width);
    }

    private static void numbers(Pen pen, Plot plot, double width, double height) {
        pen.ink("margin").box(0, 0, GUTTER, height, 0);
        pen.box(0, height - FOOT, width, FOOT, 0);
        pen.ink("figure");
        for (double time : plot.time().ticks(44, GUTTER, width - 8)) {
            pen.text(NumberText.print(time, 5), plot.time().pixelOf(time), height - FOOT / 2, TextAlignment.CENTER);
        }
        for (double value : plot.value().ticks(22, 6, height - FOOT - 4)) {
            pen.text(NumberText.print(value, 4), GUTTER - 6, plot.value().pixelOf(value), TextAlignment.RIGHT);
        }
    }
}
