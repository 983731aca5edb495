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
        GizmoTarget subject = controller.subject().orElse(null);
        for (GizmoTarget target : controller.targets().reversed()) {
            outline(target.guides, tintOf(target), "guide");
            outline(target.lines, tintOf(target), target.equals(subject) ? "" : "behind");
            if (controller.projection().sees(target.frame.origin())) {
                pen.ink("contour", tintOf(target))
                        .diamond(controller.projection().pixelOf(target.frame.origin()), 4);
            }
        }
        for (GizmoHandle handle : controller.handles()) {
            if (controller.held().isEmpty() || controller.held().equals(handle.id())) {
                handle(
                        handle,
                        controller.held().equals(handle.id()) || hovered.equals(handle.id()) ? "hot" : handle.tint());
            }
        }
        if (!controller.readout().isEmpty()) {
            double wide = pen.ink("tag-text").widthOf(controller.readout()) + 14;
            label(
                    controller.readout(),
                    new Rectangle2D(
                            Math.max(0, Math.min(pointer.getX() + 16, width - wide)),
                            Math.max(0, Math.min(pointer.getY() + 14, height - TAG_HEIGHT)),
                            wide,
                            TAG_HEIGHT),
                    "hot");
        }
        return subject == null ? List.of() : tags(subject);
    }

    private void outline(List<List<Point3D>> lines, String tint, String rank) {
        List<List<Point2D>> traced = lines.stream()
                .flatMap(line -> controller.projection().trace(line).stream())
                .toList();
        if (rank.isEmpty()) {
            traced.forEach(pen.ink("halo", "thin")::path);
        }
        traced.forEach(pen.ink("contour", tint, rank)::path);
    }

    /** Draws the name tags in the bottom left corner, clear of the effect. A single target needs none. */
    private List<Tag> tags(GizmoTarget subject) {
        List<Tag> tags = new ArrayList<>();
        GizmoMode tool = controller.tool.get();
        List<GizmoTarget> targets = controller.targets();
        for (int i = 0; i < targets.size() && (targets.size() > 1 || !tool.suits(subject)); i++) {
            GizmoTarget target = targets.get(i);
            boolean chosen = target.equals(subject);
            String words = target.name + (chosen && !tool.suits(target) ? " " + tool.excuse(target) : "");
            Rectangle2D box = new Rectangle2D(
                    8,
                    height - 6 - (targets.size() - i) * (TAG_HEIGHT + 2),
                    pen.ink("tag-text").widthOf(words) + 14,
                    TAG_HEIGHT);
            label(words, box, chosen ? tintOf(target) + " chosen" : tintOf(target));
            tags.add(new Tag(target, box));
        }
        return tags;
    }

    private void label(String words, Rectangle2D box, String tint) {
        pen.ink("tag", tint).box(box, 4);
        pen.ink("tag-text", tint).text(words, box.getMinX() + 7, box.getMinY() + TAG_HEIGHT / 2, TextAlignment.LEFT);
    }

    private void handle(GizmoHandle handle, String tint) {
        List<Point2D> line = handle.line();
        Point2D tip = line.getLast();
        switch (handle.form()) {
            case DOT -> pen.ink("solid", tint).dot(tip, tint.equals("hot") ? 5.5 : 4);
            case DIAL -> pen.ink("solid", tint).diamond(tip, tint.equals("hot") ? 7.5 : 6);
            case PATCH -> {
                pen.ink("patch", tint).polygon(line);
                pen.ink("contour", tint).polygon(line);
            }
            case HUB -> {
                pen.ink("halo").dot(tip, GizmoHandle.CENTER_RADIUS - 1);
                pen.ink("shaft", tint).dot(tip, GizmoHandle.CENTER_RADIUS - 1);
            }
            case RING -> shaft(line, tint);
            case KNOB -> {
                shaft(line, tint);
                pen.ink("solid", tint).box(tip.getX() - 6, tip.getY() - 6, 12, 12, 2);
            }
            case ARROW -> {
                Point2D along = tip.subtract(line.getFirst()).normalize();
                Point2D across = new Point2D(-along.getY(), along.getX()).multiply(6);
                Point2D neck = tip.subtract(along.multiply(13));
                shaft(List.of(line.getFirst(), neck), tint);
                pen.ink("solid", tint)
                        .polygon(List.of(tip.add(along.multiply(5)), neck.add(across), neck.subtract(across)));
            }
        }
    }

    private void shaft(List<Point2D> line, String tint) {
        pen.ink("halo").path(line);
        pen.ink("shaft", tint).path(line);
    }

    private static String tintOf(GizmoTarget target) {
        return target.kind.name().toLowerCase(Locale.ROOT);
    }
}
