package mote.editor.gizmo;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import mote.editor.document.Document;
import mote.editor.edit.Following;
import mote.generator.Constant;
import mote.generator.RandomRange;
import mote.generator.RandomSize;
import mote.json.Address;
import mote.project.Bolt;
import mote.project.Form;
import mote.project.Shell;
import mote.project.Spawner;
import mote.schema.Node;
import mote.spi.Generator;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** Outlines what an emitter's particles are drawn as, where that has measures of its own: a beam, a blade or a mesh. */
final class Solids {
    private static final int PROFILE_POINTS = 8;

    private final Figure figure;
    private final Document document;
    private final Vec3 size;

    /** That of a typical newborn, but for its size. */
    private final Frame particle;

    Solids(Figure figure, Spawner spawner, Document document) {
        this.figure = figure;
        this.document = document;
        size = spawner.scaleAttributeGenerator() instanceof RandomSize random
                ? random.proportions().times((random.minimum() + random.maximum()) / 2)
                : typical(spawner.scaleAttributeGenerator(), new Vec3(1, 1, 1));
        Vec3 place = spawner.spawnShape() == null
                        && spawner.positionAttributeGenerator() instanceof Constant<Vec3>(Vec3 fixed)
                ? fixed
                : Vec3.ZERO;
        particle = figure.frame
                .moved(Frame.point(place))
                .turned(typical(spawner.rotationAttributeGenerator(), new Rotation(0, 0, 0)));
    }

    void trace(Node emitter) {
        Node drawn = emitter.find(Address.parse("renderConfiguration/configurationData"))
                .orElse(emitter);
        switch (drawn.value()) {
            case Bolt bolt ->
                beam(
                        drawn.child("end").orElseThrow(),
                        bolt.endIsInWorld() ? Frame.WORLD : Frame.WORLD.at(particle.origin()));
            case Shell shell -> mesh(drawn.child("form").orElseThrow(), shell.form());
            case null, default -> {}
        }
        emitter.find(Address.parse("trailConfiguration/blade"))
                .filter(blade -> blade.value() != null)
                .ifPresent(this::blade);
    }

    /** An end that a parameter aims is dragged by that parameter's default. */
    private void beam(Node end, Frame frame) {
        Node aimed = Following.placerOf(end, document.root()).orElse(end);
        figure.spots.add(new Figure.Spot(aimed, frame, "beam end"));
        figure.lines.add(List.of(particle.origin(), figure.spots.getLast().at()));
    }

    private void blade(Node blade) {
        Frame unscaled = particle.scaled(1 / particle.scale());
        List<Figure.Spot> ends = Stream.of("hilt", "tip")
                .map(key -> new Figure.Spot(blade.child(key).orElseThrow(), unscaled, "blade " + key))
                .toList();
        figure.spots.addAll(ends);
        figure.lines.add(ends.stream().map(Figure.Spot::at).toList());
    }

    private void mesh(Node node, Form form) {
        if (size.x() == 0 || size.y() == 0) {
            return;
        }
        Tracer tracer = new Tracer(figure, particle.scaled(size.x()));
        double tall = size.y() / size.x();
        double arc = Math.clamp(form.arc(), 0, 360);
        List<Point3D> profile = IntStream.rangeClosed(0, PROFILE_POINTS)
                .mapToObj(i -> form.profile((float) i / PROFILE_POINTS))
                .map(point -> new Point3D(point.x(), point.y() * tall, 0))
                .toList();
        List.of(profile.getFirst(), profile.getLast()).forEach(rim -> tracer.circle(rim.getX(), rim.getY(), arc));
        tracer.ribs(profile, arc, tracer::line);
        double top = profile.getLast().getY();
        for (Node measure : node.children()) {
            double value = Figure.numberOf(measure);
            switch (measure.address().last()) {
                case "arc" ->
                    tracer.dial(
                            measure,
                            Math.max(
                                    profile.getFirst().getX(), profile.getLast().getX()));
                case "height" -> tracer.slider(measure, Frame.Y.multiply(top), Frame.Y, 1 / tall);
                case String radius ->
                    DoubleStream.of(arc / 4, 3 * arc / 4)
                            .forEach(angle -> tracer.slider(
                                    measure,
                                    Tracer.around(angle, value, radius.equals("topRadius") ? top : 0),
                                    Tracer.around(angle, 1, 0),
                                    1));
            }
        }
    }

    private static <V> V typical(Generator<V> generator, V otherwise) {
        return switch (generator) {
            case Constant<V> constant -> constant.value();
            case RandomRange<V> range -> range.maximum();
            default -> otherwise;
        };
    }
}
