package mote.editor.viewport.gizmo;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point3D;
import mote.base.json.JsonPath;
import mote.editor.model.document.Document;
import mote.editor.model.edit.BindingEdits;
import mote.kernel.schema.Node;
import mote.model.project.BeamSettings;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.ParametricShape;
import mote.model.project.Spawner;
import mote.module.generator.Constant;
import mote.module.generator.RandomRange;
import mote.module.generator.RandomSize;
import mote.spi.Generator;
import mote.spi.Rotation;
import mote.spi.Vec3;

/** Outlines what an emitter's particles are drawn as, where that has measures of its own: a beam, a blade or a mesh. */
final class RenderOutlines {
    private static final int PROFILE_POINTS = 8;

    private final GizmoTarget target;
    private final Document document;
    private final Vec3 size;

    /** That of a typical newborn, but for its size. */
    private final GizmoTransform particle;

    RenderOutlines(GizmoTarget target, Spawner spawner, Document document) {
        this.target = target;
        this.document = document;
        size = spawner.scaleAttributeGenerator() instanceof RandomSize random
                ? random.proportions().times((random.minimum() + random.maximum()) / 2)
                : typical(spawner.scaleAttributeGenerator(), new Vec3(1, 1, 1));
        Vec3 place = spawner.spawnShape() == null
                        && spawner.positionAttributeGenerator() instanceof Constant<Vec3>(Vec3 fixed)
                ? fixed
                : Vec3.ZERO;
        particle = target.frame
                .moved(GizmoTransform.point(place))
                .turned(typical(spawner.rotationAttributeGenerator(), new Rotation(0, 0, 0)));
    }

    void trace(Node emitter) {
        Node drawn = emitter.find(JsonPath.parse("renderConfiguration/configurationData"))
                .orElse(emitter);
        switch (drawn.value()) {
            case BeamSettings beam ->
                beam(
                        drawn.child("end").orElseThrow(),
                        beam.endIsInWorld() ? GizmoTransform.WORLD : GizmoTransform.WORLD.at(particle.origin()));
            case ParametricMeshSettings mesh -> mesh(drawn.child("form").orElseThrow(), mesh.form());
            case null, default -> {}
        }
        emitter.find(JsonPath.parse("trailConfiguration/blade"))
                .filter(blade -> blade.value() != null)
                .ifPresent(this::blade);
    }

    /** An end that a parameter aims is dragged by that parameter's default. */
    private void beam(Node end, GizmoTransform frame) {
        Node aimed = BindingEdits.placerOf(end, document.root()).orElse(end);
        target.spots.add(new GizmoTarget.Spot(aimed, frame, "beam end"));
        target.lines.add(List.of(particle.origin(), target.spots.getLast().at()));
    }

    private void blade(Node blade) {
        GizmoTransform unscaled = particle.scaled(1 / particle.scale());
        List<GizmoTarget.Spot> ends = Stream.of("hilt", "tip")
                .map(key -> new GizmoTarget.Spot(blade.child(key).orElseThrow(), unscaled, "blade " + key))
                .toList();
        target.spots.addAll(ends);
        target.lines.add(ends.stream().map(GizmoTarget.Spot::at).toList());
    }

    private void mesh(Node node, ParametricShape form) {
        if (size.x() == 0 || size.y() == 0) {
            return;
        }
        OutlineBuilder outlineBuilder = new OutlineBuilder(target, particle.scaled(size.x()));
        double tall = size.y() / size.x();
        double arc = Math.clamp(form.arc(), 0, 360);
        List<Point3D> profile = IntStream.rangeClosed(0, PROFILE_POINTS)
                .mapToObj(i -> form.profile((float) i / PROFILE_POINTS))
                .map(point -> new Point3D(point.x(), point.y() * tall, 0))
                .toList();
        List.of(profile.getFirst(), profile.getLast())
                .forEach(rim -> outlineBuilder.circle(rim.getX(), rim.getY(), arc));
        outlineBuilder.ribs(profile, arc, outlineBuilder::line);
        double top = profile.getLast().getY();
        for (Node measure : node.children()) {
            double value = GizmoTarget.numberOf(measure);
            switch (measure.address().last()) {
                case "arc" ->
                    outlineBuilder.dial(
                            measure,
                            Math.max(
                                    profile.getFirst().getX(), profile.getLast().getX()));
                case "height" ->
                    outlineBuilder.slider(measure, GizmoTransform.Y.multiply(top), GizmoTransform.Y, 1 / tall);
                case String radius ->
                    DoubleStream.of(arc / 4, 3 * arc / 4)
                            .forEach(angle -> outlineBuilder.slider(
                                    measure,
                                    OutlineBuilder.around(angle, value, radius.equals("topRadius") ? top : 0),
                                    OutlineBuilder.around(angle, 1, 0),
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
