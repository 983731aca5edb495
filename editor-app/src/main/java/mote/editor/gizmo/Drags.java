package mote.editor.gizmo;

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
import mote.editor.control.NumberText;
import mote.editor.document.Document;
import mote.editor.edit.Draft;
import mote.editor.edit.Yardstick;
import mote.editor.retouch.Retouch;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.json.Address;
import mote.schema.Node;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** The edits that handles make. Each is measured from the press, so nothing moves until the pointer does. */
record Drags(Document document, Sight sight, BooleanSupplier snapping, Consumer<String> readout) {
    /** What snapping rounds to: metres, degrees and a factor. */
    private static final double SNAP_LENGTH = 0.1;

    private static final double SNAP_ANGLE = 15;
    private static final double SNAP_FACTOR = 0.1;

    /** A ring whose axis is less steep than this is too thin on the screen to go round. */
    private static final double EDGE_ON = 0.5;

    /** An arc whose axis is less steep than this cannot be pointed at. */
    private static final double FLAT = 0.1;

    /** About what keeps the near side of a ring under the pointer. */
    private static final double DEGREES_PER_PIXEL = 0.75;

    /** Pixels of dragging that double a size. */
    private static final double DOUBLING = 110;

    /** Along one line. */
    Grab slide(List<Figure> figures, Point3D axis, Pointer press) {
        Point3D origin = figures.getFirst().frame.origin();
        return move(
                figures,
                List.of(axis),
                press,
                pixel -> sight.along(origin, axis, pixel).map(axis::multiply));
    }

    /** Over a plane, snapping along some directions. */
    Grab shift(List<Figure> figures, Point3D normal, List<Point3D> axes, Pointer press) {
        return move(
                figures,
                axes,
                press,
                pixel -> sight.onPlane(figures.getFirst().frame.origin(), normal, pixel));
    }

    /** Each figure turns where it stands. Its angles count on past a half turn, which matters to keys. */
    Grab turn(List<Figure> figures, Point3D axis, Pointer press) {
        ToDoubleFunction<Pointer> angle = dial(figures.getFirst().frame.origin(), axis, press);
        return Grab.editing(document, "Rotate " + nameOf(figures), (draft, pointer) -> {
            double degrees = round(angle.applyAsDouble(pointer), snaps(pointer) ? SNAP_ANGLE : 0.1);
            readout.accept(NumberText.print(degrees, 4) + "°");
            for (Figure figure : degrees == 0 ? List.<Figure>of() : figures) {
                Point3D about = figure.unturned.localDirection(axis);
                Lever facing = Objects.requireNonNull(figure.facing);
                facing.set(
                        draft,
                        facing.value() instanceof Rotation start
                                ? Angles.turned(start, about, degrees)
                                : Frame.vector(Frame.turn(Angles.about(about, degrees), facing.point())));
            }
        });
    }

    /** Stretches outlines along one of their own axes, whose handle points this way on the screen. */
    Grab stretch(List<Figure> figures, Point3D axis, Point2D outward, Pointer press) {
        return scale(
                figures,
                outward,
                press,
                (draft, factor) -> figures.forEach(figure -> resize(draft, figure, List.of(axis), factor)));
    }

    /**
     * An emitter grows as a whole where it stands: its shape, its particles, their speeds and its children. With keys,
     * only its key does.
     */
    Grab grow(List<Figure> figures, Point2D outward, Pointer press) {
        if (figures.getFirst().growth != null) {
            return scale(
                    figures,
                    outward,
                    press,
                    (draft, factor) -> figures.stream()
                            .flatMap(figure -> Stream.ofNullable(figure.growth))
                            .forEach(growth -> growth.set(draft, Frame.tidy((Float) growth.value() * factor))));
        }
        Map<Address, Object> positions = figures.stream()
                .filter(figure -> figure.kind == Figure.Kind.EMITTER)
                .flatMap(figure -> document.references().to(figure.asset).stream())
                .map(reference ->
                        reference.address().parent().then("initialMotionState").then("position"))
                .distinct()
                .collect(Collectors.toMap(
                        place -> place,
                        place -> document.root().find(place).map(Node::value).orElseThrow()));
        return scale(figures, outward, press, (draft, factor) -> {
            if (figures.getFirst().kind != Figure.Kind.EMITTER) {
                figures.forEach(figure -> resize(draft, figure, Frame.AXES, factor));
                return;
            }
            new Retouch(draft, figures.stream().map(figure -> figure.asset).toList()).scale(factor, 1);
            positions.forEach(draft::set);
        });
    }

    Grab slide(Figure.Slider slider, Pointer press) {
        Optional<Double> from = sight.along(slider.at(), slider.direction(), press.at());
        String unit = Objects.requireNonNull(slider.number().measure()).unit();
        boolean angle = unit.equals("°");
        double[] metres = {0};
        return Grab.editing(document, "Change " + slider.label().toLowerCase(Locale.ROOT), (draft, pointer) -> {
            sight.along(slider.at(), slider.direction(), pointer.at())
                    .ifPresent(to -> metres[0] = to - from.orElse(to));
            double step = snaps(pointer) ? (angle ? 5 : SNAP_LENGTH) : angle ? 0.1 : finest(slider.at());
            float value = Figure.limit(slider.number(), round(slider.after().applyAsDouble(metres[0]), step));
            readout.accept(
                    slider.label() + " " + NumberText.print(value * yardstick().factor(unit), 4) + (angle ? "" : " ")
                            + yardstick().spell(unit));
            draft.set(slider.number().address(), value);
        });
    }

    /** The arc follows the pointer round, and stops at none and at all of the circle. */
    Grab wind(Figure.Dial dial, Pointer press) {
        Frame frame = dial.frame();
        Point3D axis = frame.direction(Frame.Y);
        Function<Pointer, Optional<Double>> bearing = pointer -> sight.onPlane(frame.origin(), axis, pointer.at())
                .map(point -> frame.localDirection(point.subtract(frame.origin())))
                .map(local -> bearing(new Point2D(local.getX(), -local.getZ())));
        double[] swept = {0};
        ToDoubleFunction<Pointer> angle = sight.steepness(frame.origin(), axis) < FLAT
                ? dial(frame.origin(), axis, press)
                : pointer -> {
                    bearing.apply(pointer)
                            .ifPresent(now -> swept[0] += Math.IEEEremainder(
                                    now - bearing.apply(press).orElse(now) - swept[0], 360));
                    return swept[0];
                };
        return Grab.editing(document, "Change arc", (draft, pointer) -> {
            float value = Figure.limit(
                    dial.degrees(),
                    round(
                            Figure.numberOf(dial.degrees()) + angle.applyAsDouble(pointer),
                            snaps(pointer) ? SNAP_ANGLE : 1));
            readout.accept("Arc " + NumberText.print(value, 4) + "°");
            draft.set(dial.degrees().address(), value);
        });
    }

    /** Across the view. */
    Grab shift(Figure.Spot spot, Pointer press) {
        Optional<Point3D> from = sight.onPlane(spot.at(), sight.forward(), press.at());
        Point3D start = Lever.of(spot.point()).point();
        return Grab.editing(
                document,
                "Move " + spot.name(),
                (draft, pointer) -> sight.onPlane(spot.at(), sight.forward(), pointer.at())
                        .ifPresent(to -> {
                            Point3D by = spot.frame().localMove(to.subtract(from.orElse(to)));
                            Vec3 place = Frame.vector(start.add(
                                    rounded(start, by, Frame.AXES, snaps(pointer) ? SNAP_LENGTH : finest(spot.at()))));
                            readout.accept(describe(place));
                            draft.set(spot.point().address(), place);
                        }));
    }

    /** The degrees that the pointer has gone round a ring. One that is seen edge on is rolled like a wheel instead. */
    private ToDoubleFunction<Pointer> dial(Point3D origin, Point3D axis, Pointer press) {
        Point2D center = sight.pixelOf(origin);
        Point3D view = sight.towards(origin);
        if (sight.steepness(origin, axis) < EDGE_ON) {
            Point3D nearSide = view.crossProduct(axis).multiply(sight.metresPerPixel(origin));
            Point2D onward =
                    sight.pixelOf(origin.add(nearSide)).subtract(center).normalize();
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

    /** Where the pointer is past the horizon, the figures stay where they last were. */
    private Grab move(
            List<Figure> figures, List<Point3D> axes, Pointer press, Function<Point2D, Optional<Point3D>> under) {
        Point3D origin = figures.getFirst().frame.origin();
        Optional<Point3D> from = under.apply(press.at());
        Point3D[] dragged = {Point3D.ZERO};
        return Grab.editing(document, "Move " + nameOf(figures), (draft, pointer) -> {
            under.apply(pointer.at()).ifPresent(to -> dragged[0] = to.subtract(from.orElse(to)));
            Point3D by = rounded(origin, dragged[0], axes, snaps(pointer) ? SNAP_LENGTH : finest(origin));
            for (Figure figure : figures.reversed()) {
                Lever position = Objects.requireNonNull(figure.position);
                Vec3 place = Frame.vector(position.point().add(figure.parent.localMove(by)));
                readout.accept(describe(place));
                position.set(draft, place);
            }
        });
    }

    private Grab scale(List<Figure> figures, Point2D outward, Pointer press, BiConsumer<Draft, Double> edit) {
        return Grab.editing(document, "Scale " + nameOf(figures), (draft, pointer) -> {
            double step = snaps(pointer) ? SNAP_FACTOR : 0.01;
            double factor = Math.max(
                    step, round(Math.pow(2, pointer.at().subtract(press.at()).dotProduct(outward) / DOUBLING), step));
            readout.accept("×" + NumberText.print(factor, 3));
            edit.accept(draft, factor);
        });
    }

    private static void resize(Draft draft, Figure figure, List<Point3D> axes, double factor) {
        figure.sizes.stream()
                .filter(size -> !Collections.disjoint(size.axes(), axes))
                .forEach(size -> draft.set(
                        size.number().address(), Figure.limit(size.number(), Figure.numberOf(size.number()) * factor)));
    }

    /** Along the world's axes it is the place that is made round; along any other, the distance. */
    private static Point3D rounded(Point3D start, Point3D by, List<Point3D> axes, double step) {
        Point3D sum = Point3D.ZERO;
        for (Point3D axis : axes) {
            double from = Frame.AXES.contains(axis) ? start.dotProduct(axis) : 0;
            sum = sum.add(axis.multiply(round(from + by.dotProduct(axis), step) - from));
        }
        return sum;
    }

    /** The power of ten, in metres, that is just less than a pixel. */
    private double finest(Point3D point) {
        return Math.pow(10, Math.floor(Math.log10(sight.metresPerPixel(point))));
    }

    private boolean snaps(Pointer pointer) {
        return pointer.snaps(snapping.getAsBoolean());
    }

    private static double round(double value, double step) {
        return Math.rint(value / step) * step;
    }

    private static double bearing(Point2D offset) {
        return Math.toDegrees(Math.atan2(offset.getY(), offset.getX()));
    }

    private String describe(Vec3 place) {
        return Stream.of(place.x(), place.y(), place.z())
                .limit(document.project().plane() == null ? 3 : 2)
                .map(lane -> NumberText.print(lane * yardstick().perMetre(), 4))
                .collect(Collectors.joining(",  ", "", " " + yardstick().symbol()));
    }

    private Yardstick yardstick() {
        return Yardstick.of(document.project());
    }

    private String nameOf(List<Figure> figures) {
        Figure first = figures.getFirst();
        return figures.size() > 1
                ? "emitters"
                : first.kind == Figure.Kind.CARRIER ? first.name : document.titleOf(first.asset);
    }
}
