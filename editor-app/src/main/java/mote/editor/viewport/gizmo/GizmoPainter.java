package mote.editor.viewport.gizmo;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.geometry.Rectangle2D;
import javafx.scene.text.TextAlignment;
import mote.editor.ui.canvas.CanvasPen;

/** Paints a {@link GizmoController}. The gizmo and its target have a dark edge, so that they show against fire too. */
record GizmoPainter(CanvasPen pen, GizmoController controller, double width, double height) {
    private static final double TAG_HEIGHT = 19;

    /** A target's name tag. Clicking it puts the gizmo on that target. */
    record Tag(GizmoTarget target, Rectangle2D box) {}

    /** Paints everything, and returns the name tags that it drew. */
    List<Tag> paint(String hovered, Point2D pointer) {
        GizmoTarget active = controller.activeTarget().orElse(null);
        for (GizmoTarget target : controller.targets().reversed()) {
            outline(target.guides, tintOf(target), "guide");
            outline(target.lines, tintOf(target), target.equals(active) ? "" : "behind");
            if (controller.projection().isInFront(target.transform.origin())) {
                pen.style("contour", tintOf(target))
                        .diamond(controller.projection().pixelOf(target.transform.origin()), 4);
            }
        }
        for (GizmoHandle handle : controller.handles()) {
            if (controller.draggedHandle().isEmpty()
                    || controller.draggedHandle().equals(handle.id())) {
                handle(
                        handle,
                        controller.draggedHandle().equals(handle.id()) || hovered.equals(handle.id())
                                ? "hot"
                                : handle.tint());
            }
        }
        if (!controller.readout().isEmpty()) {
            double textWidth = pen.style("tag-text").widthOf(controller.readout()) + 14;
            label(
                    controller.readout(),
                    new Rectangle2D(
                            Math.max(0, Math.min(pointer.getX() + 16, width - textWidth)),
                            Math.max(0, Math.min(pointer.getY() + 14, height - TAG_HEIGHT)),
                            textWidth,
                            TAG_HEIGHT),
                    "hot");
        }
        return active == null ? List.of() : tags(active);
    }

    private void outline(List<List<Point3D>> lines, String tint, String emphasis) {
        List<List<Point2D>> traced = lines.stream()
                .flatMap(line -> controller.projection().project(line).stream())
                .toList();
        if (emphasis.isEmpty()) {
            traced.forEach(pen.style("halo", "thin")::path);
        }
        traced.forEach(pen.style("contour", tint, emphasis)::path);
    }

    /** Draws the name tags in the bottom left corner, clear of the effect. A single target needs none. */
    private List<Tag> tags(GizmoTarget active) {
        List<Tag> tags = new ArrayList<>();
        GizmoMode mode = controller.mode.get();
        List<GizmoTarget> targets = controller.targets();
        for (int i = 0; i < targets.size() && (targets.size() > 1 || !mode.appliesTo(active)); i++) {
            GizmoTarget target = targets.get(i);
            boolean chosen = target.equals(active);
            String text = target.name + (chosen && !mode.appliesTo(target) ? " " + mode.whyNotApplicable(target) : "");
            Rectangle2D box = new Rectangle2D(
                    8,
                    height - 6 - (targets.size() - i) * (TAG_HEIGHT + 2),
                    pen.style("tag-text").widthOf(text) + 14,
                    TAG_HEIGHT);
            label(text, box, chosen ? tintOf(target) + " chosen" : tintOf(target));
            tags.add(new Tag(target, box));
        }
        return tags;
    }

    private void label(String text, Rectangle2D box, String tint) {
        pen.style("tag", tint).box(box, 4);
        pen.style("tag-text", tint).text(text, box.getMinX() + 7, box.getMinY() + TAG_HEIGHT / 2, TextAlignment.LEFT);
    }

    private void handle(GizmoHandle handle, String tint) {
        List<Point2D> line = handle.line();
        Point2D tip = line.getLast();
        switch (handle.form()) {
            case DOT -> pen.style("solid", tint).dot(tip, tint.equals("hot") ? 5.5 : 4);
            case DIAMOND -> pen.style("solid", tint).diamond(tip, tint.equals("hot") ? 7.5 : 6);
            case PLANE -> {
                pen.style("patch", tint).polygon(line);
                pen.style("contour", tint).polygon(line);
            }
            case CENTER -> {
                pen.style("halo").dot(tip, GizmoHandle.CENTER_RADIUS - 1);
                pen.style("shaft", tint).dot(tip, GizmoHandle.CENTER_RADIUS - 1);
            }
            case RING -> shaft(line, tint);
            case CUBE -> {
                shaft(line, tint);
                pen.style("solid", tint).box(tip.getX() - 6, tip.getY() - 6, 12, 12, 2);
            }
            case ARROW -> {
                Point2D along = tip.subtract(line.getFirst()).normalize();
                Point2D across = new Point2D(-along.getY(), along.getX()).multiply(6);
                Point2D neck = tip.subtract(along.multiply(13));
                shaft(List.of(line.getFirst(), neck), tint);
                pen.style("solid", tint)
                        .polygon(List.of(tip.add(along.multiply(5)), neck.add(across), neck.subtract(across)));
            }
        }
    }

    private void shaft(List<Point2D> line, String tint) {
        pen.style("halo").path(line);
        pen.style("shaft", tint).path(line);
    }

    private static String tintOf(GizmoTarget target) {
        return target.kind.name().toLowerCase(Locale.ROOT);
    }
}
