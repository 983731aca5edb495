package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.ui.control.Widgets;
import mote.model.project.ParameterBinding;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/**
 * One row of the sheet. Its editor is in the same column as every other, however deep it is, unless its label needs the
 * room.
 */
final class RowView extends Region {
    private static final double INDENT = 12;
    private static final double LABEL_SHARE = 0.42;
    private static final double WIDEST_LABEL = 210;
    private static final double NARROWEST_EDITOR = 110;
    private static final double MENU = 20;

    /** In characters. A longer list of other users is shown as a count, with the names in the tooltip. */
    private static final int ROOM_FOR_NAMES = 24;

    private final PropertyItem item;
    private final FontIcon arrow = new FontIcon();
    private final Label name = Widgets.label("", "name");
    private final Label type = Widgets.label("", "unit");
    private final HBox lead = Widgets.styled(new HBox(), "lead");
    private final StackPane menu = Widgets.styled(new StackPane(), "row-menu");
    private @Nullable ValueEditor editor;
    private @Nullable RowCheckBox tick;
    private @Nullable Label shared;
    private @Nullable Label bound;

    /** The row is empty until {@link #fill} is called. */
    RowView(PropertyItem item) {
        this.item = item;
        getStyleClass().addAll("row", item.row().get().rank().name().toLowerCase(Locale.ROOT));
        setId(item.row().get().path());
    }

    boolean isFilled() {
        return !getChildren().isEmpty();
    }

    void fill(@Nullable ValueEditor valueEditor) {
        InspectorRow row = item.row().get();
        editor = valueEditor;
        tick = RowCheckBox.suits(row) ? new RowCheckBox(item) : null;
        buildLead(row);
        getChildren().add(lead);
        if (valueEditor != null) {
            getChildren().add(valueEditor.getEditor());
            valueEditor.adopt(name);
            name.setLabelFor(valueEditor.getEditor());
        }
        if (row.slot() != null) {
            buildMenu(row);
        }
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> item.focus());
        item.row().subscribe(this::show);
    }

    PropertyItem item() {
        return item;
    }

    Region handle() {
        return lead;
    }

    @Override
    protected double computePrefHeight(double width) {
        double content = editor == null ? 0 : editor.getEditor().prefHeight(-1);
        return Math.max(getMinHeight(), snappedTopInset() + content + snappedBottomInset());
    }

    @Override
    protected void layoutChildren() {
        InspectorRow row = item.row().get();
        double left = snappedLeftInset() + Math.max(0, row.depth() - 1) * INDENT;
        double right = getWidth() - snappedRightInset() - MENU;
        double column = snapSizeX(Math.min(getWidth() * LABEL_SHARE, WIDEST_LABEL));
        if (editor != null && !(editor instanceof VectorEditor)) {
            // A misaligned editor is better than an unreadable label.
            column = Math.max(column, snapSizeX(Math.min(left + lead.prefWidth(-1) + 8, right - NARROWEST_EDITOR)));
        }
        double line = getMinHeight();
        lead.resizeRelocate(left, 0, Math.max(0, (editor == null ? right : column - 4) - left), line);
        menu.resizeRelocate(right, 0, MENU, line);
        if (editor != null) {
            double from = row.rank() == InspectorRow.Rank.PREVIEW ? left + 16 : column;
            if (bound != null && bound.isVisible()) {
                double width = editor.getEditor().isVisible()
                        ? snapSizeX(Math.min(bound.prefWidth(-1), (right - from) * 0.4))
                        : right - from;
                bound.resizeRelocate(right - width, 2, width, line - 4);
                right -= width + 3;
            }
            layoutInArea(
                    editor.getEditor(),
                    from,
                    0,
                    Math.max(0, right - from),
                    getHeight(),
                    0,
                    Insets.EMPTY,
                    true,
                    false,
                    HPos.LEFT,
                    VPos.CENTER);
        }
    }

    private void buildLead(InspectorRow row) {
        boolean folds = !row.children().isEmpty();
        lead.getChildren().add(Widgets.styled(folds ? new StackPane(arrow) : new StackPane(), "fold"));
        if (tick != null) {
            lead.getChildren().add(tick);
        }
        lead.getChildren().add(name);
        if (row.value() != null
                && editor != null
                && !editor.showsUnit()
                && row.value().first().measure() != null) {
            Label unit =
                    Widgets.label(NumberDisplay.of(row.value().first()).spec().unit(), "unit");
            unit.setMinWidth(USE_PREF_SIZE);
            lead.getChildren().add(unit);
        }
        if (row.rank() == InspectorRow.Rank.MODULE) {
            lead.getChildren().add(type);
        }
        lead.getChildren().add(new LossBadge(item));
        Widgets.tip(name, () -> (item.getName() + "\n" + item.getDescription()).strip());
        if (folds) {
            item.folded()
                    .subscribe(folded ->
                            arrow.setIconCode(folded ? Material2AL.ARROW_RIGHT : Material2AL.ARROW_DROP_DOWN));
            lead.setOnMouseClicked(click -> {
                if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
                    item.folded().set(!item.folded().get());
                }
            });
        }
    }

    private void buildMenu(InspectorRow row) {
        boolean switchesType = row.module() != null && row.value() != null;
        menu.getChildren().add(new FontIcon(switchesType ? Material2AL.EXPAND_MORE : Material2MZ.MORE_VERT));
        Widgets.mark(menu, "always", switchesType || row.rank() == InspectorRow.Rank.MODULE);
        Widgets.tip(menu, () -> switchesType ? "Constant, random and other kinds of value" : "More");
        menu.setOnMouseClicked(_ -> {
            Bounds bounds = menu.localToScreen(menu.getLayoutBounds());
            ContextMenu choices = RowMenu.of(item, this);
            choices.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
            choices.show(getScene().getWindow(), bounds.getMaxX(), bounds.getMaxY());
        });
        setOnContextMenuRequested(request ->
                RowMenu.of(item, this).show(getScene().getWindow(), request.getScreenX(), request.getScreenY()));
        getChildren().add(menu);
    }

    private void show(InspectorRow row) {
        name.setText(row.label());
        String kind =
                row.module() == null ? "" : DisplayNames.ofModule(row.module().first());
        type.setText(kind.equals(row.label()) ? "" : kind);
        if (editor != null) {
            editor.setValue(item.values());
        }
        if (tick != null) {
            tick.show(row);
            Widgets.mark(this, "off", !tick.isSelected());
        }
        showSharing(RowMenu.sharers(item));
        showBinding(ParameterMenu.bindingOf(item).orElse(null));
    }

    /**
     * Shows a binding. A parameter that replaces the value covers the editor, and one that multiplies it stands beside
     * it.
     */
    private void showBinding(@Nullable ParameterBinding binding) {
        if (bound == null && binding != null) {
            Label chip = Widgets.label("", "chip");
            Widgets.tip(chip, () -> "It is bound to a parameter. Parameters are listed in the project settings.");
            getChildren().add(chip);
            bound = chip;
        }
        if (bound != null && editor != null) {
            boolean replaced = binding != null && binding.mode() == ParameterBinding.Mode.REPLACE;
            bound.setText(binding == null ? "" : (replaced ? "= " : "× ") + binding.parameter());
            bound.setVisible(binding != null);
            editor.getEditor().setVisible(!replaced);
            name.setMouseTransparent(replaced);
        }
    }

    private void showSharing(List<AssetKey> sharers) {
        if (shared == null && !sharers.isEmpty()) {
            Label badge = Widgets.label("", "badge");
            badge.setGraphic(new FontIcon(Material2AL.LINK));
            badge.setMinWidth(USE_PREF_SIZE);
            Widgets.tip(
                    badge,
                    () -> badge.getAccessibleText()
                            + " A change here changes them too, unless you choose Make unique from this row's menu.");
            lead.getChildren().add(badge);
            shared = badge;
        }
        if (shared != null) {
            Document document = item.context().document();
            String who = sharers.stream().map(document::titleOf).collect(Collectors.joining(", "));
            shared.setText(editor == null && who.length() <= ROOM_FOR_NAMES ? who : Integer.toString(sharers.size()));
            shared.setAccessibleText("Also used by " + who + ".");
            Widgets.show(shared, !sharers.isEmpty());
        }
    }
}
