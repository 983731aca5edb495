package mote.editor.ui.control;

import java.util.ArrayList;
import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/**
 * The bar along the top of a panel. Its groups of tools are spread from edge to edge, and those that do not fit go on
 * to another line.
 */
public final class PanelToolbar extends Region {
    private static final double LINE = 30;
    private static final double GAP = 6;

    public PanelToolbar(Node... groups) {
        getStyleClass().add("tool-strip");
        getChildren().addAll(groups);
        setMinWidth(0);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        return LINE * linesIn(width < 0 ? getWidth() : width).size();
    }

    @Override
    protected double computeMinHeight(double width) {
        return computePrefHeight(width);
    }

    @Override
    protected void layoutChildren() {
        double top = 0;
        for (List<Node> line : linesIn(getWidth())) {
            double spare = contentWidth(getWidth())
                    - line.stream().mapToDouble(this::widthOf).sum();
            double left = snappedLeftInset();
            for (Node group : line) {
                layoutInArea(
                        group,
                        left,
                        top,
                        Math.min(widthOf(group), contentWidth(getWidth())),
                        LINE,
                        0,
                        Insets.EMPTY,
                        true,
                        false,
                        HPos.LEFT,
                        VPos.CENTER);
                left += widthOf(group) + spare / Math.max(line.size() - 1, 1);
            }
            top += LINE;
        }
    }

    private List<List<Node>> linesIn(double width) {
        List<List<Node>> lines = new ArrayList<>();
        double taken = 0;
        for (Node group : getChildren()) {
            if (lines.isEmpty() || taken + widthOf(group) > contentWidth(width)) {
                lines.add(new ArrayList<>());
                taken = 0;
            }
            lines.getLast().add(group);
            taken += widthOf(group) + GAP;
        }
        return lines;
    }

    private double contentWidth(double width) {
        return width - snappedLeftInset() - snappedRightInset();
    }

    private double widthOf(Node group) {
        return snapSizeX(group.prefWidth(-1));
    }
}
