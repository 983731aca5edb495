package mote.editor.panel.graph;

import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.text.TextAlignment;
import mote.editor.panel.graph.MaterialNodeView.Port;
import mote.editor.ui.canvas.CanvasPen;
import mote.model.material.MaterialGraph;
import mote.model.material.MaterialNode;
import mote.model.material.PortType;

/** Paints a {@link MaterialController}. The thumbnails, and the parameters that nodes are bound to, are by node id. */
record MaterialPainter(
        CanvasPen pen,
        MaterialController controller,
        NodeCanvas<Integer> canvas,
        Map<Integer, Image> thumbnails,
        IntFunction<String> parameters) {
    void paint() {
        GraphViewTransform view = controller.view();
        List<Integer> selected = controller.selected();
        Rectangle2D visible = canvas.visibleArea();
        pen.transformed(view.shift(), view.zoom(), () -> {
            for (MaterialGraph.Wire wire : controller.wires()) {
                boolean near = selected.contains(wire.from()) || selected.contains(wire.to());
                pen.style(
                                "wire",
                                isValid(wire) ? styleOf(controller.checked().typeOf(wire)) : "refused",
                                controller.selectedWire().equals(Optional.of(wire)) ? "selected" : near ? "near" : "")
                        .path(controller.routeOf(wire));
            }
            controller.backToFront().stream()
                    .map(controller::node)
                    .filter(node -> node.bounds().intersects(visible))
                    .forEach(node -> node(node, selected.contains(node.id())));
            controller.pendingWire().ifPresent(pending -> {
                Point2D start = controller.pointOf(pending.from());
                pen.style("wire", "near", pending.refusal().isEmpty() ? "" : "refused")
                        .path(
                                pending.from().isOutput()
                                        ? GraphLayout.route(start, pending.end())
                                        : GraphLayout.route(pending.end(), start));
            });
        });
        controller.pendingWire().ifPresent(pending -> canvas.paintRefusal(pen, pending.refusal(), pending.end()));
    }

    private boolean isValid(MaterialGraph.Wire wire) {
        return controller.checked().wireInto(wire.to(), wire.input()).equals(Optional.of(wire));
    }

    private void node(MaterialNodeView node, boolean selected) {
        Rectangle2D box = node.bounds();
        NodeCanvas.paintFrame(
                pen, box, MaterialNodeView.categoryOf(node.node()).toLowerCase(Locale.ROOT) + "-node", selected);
        String parameter = parameters.apply(node.id());
        pen.style("node-note")
                .text(
                        pen.ellipsize(parameter, 70),
                        box.getMaxX() - 8,
                        box.getMinY() + GraphNode.HEADER / 2,
                        TextAlignment.RIGHT);
        pen.style("node-title")
                .text(
                        pen.ellipsize(
                                MaterialNodeView.titleOf(node.node()),
                                box.getWidth() - (parameter.isEmpty() ? 20 : 90)),
                        box.getMinX() + 10,
                        box.getMinY() + GraphNode.HEADER / 2,
                        TextAlignment.LEFT);
        Image thumbnail = thumbnails.get(node.id());
        if (thumbnail != null) {
            pen.image(thumbnail, node.thumbnail());
        }
        node.inputs()
                .forEach(input -> port(
                        new Port(node.id(), input.key(), false),
                        input.type(),
                        input.label(),
                        valueOf(node.node(), input.key())));
        node.outputs()
                .forEach(output -> port(new Port(node.id(), output.name(), true), output.type(), output.name(), ""));
    }

    private void port(Port port, PortType declared, String label, String value) {
        boolean wired = controller.wires().stream()
                .anyMatch(wire -> port.equals(new Port(wire.from(), wire.output(), true))
                        || port.equals(new Port(wire.to(), wire.input(), false)));
        Point2D at = controller.pointOf(port);
        if (controller.view().zoom() >= NodeCanvas.MIN_LEGIBLE_ZOOM) {
            pen.style("node-row", wired ? "used" : "")
                    .text(
                            pen.ellipsize(wired ? label : label + value, port.isOutput() ? 64 : 80),
                            at.getX() + (port.isOutput() ? -9 : 9),
                            at.getY(),
                            port.isOutput() ? TextAlignment.RIGHT : TextAlignment.LEFT);
        }
        pen.style("port", styleOf(controller.checked().resolve(port.node(), declared)), wired ? "wired" : "")
                .dot(at, 4.5);
    }

    /** Only a number is short enough to show. */
    private static String valueOf(MaterialNode node, String key) {
        return node.properties().stream()
                .filter(field -> field.key().equals(key))
                .map(field -> field.get(node) instanceof Float number
                        ? " " + new DecimalFormat("0.##", DecimalFormatSymbols.getInstance(Locale.ROOT)).format(number)
                        : "")
                .findFirst()
                .orElse("");
    }

    private static String styleOf(PortType type) {
        return type.name().toLowerCase(Locale.ROOT);
    }
}
