package mote.editor.panel.inspector;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javafx.geometry.Bounds;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.AccessibleAction;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.PopupWindow;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.BindingLookup;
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
    private static final double LABEL_FRACTION = 0.42;
    private static final double MAX_LABEL_WIDTH = 210;
    private static final double MIN_EDITOR_WIDTH = 110;
    private static final double WIDE_EDITOR_WIDTH = 320;
    private static final double MENU_WIDTH = 20;
    private static final double ADD_BUTTON_WIDTH = 24;

    /** In characters. A longer list of other users is shown as a count, with the names in the tooltip. */
    private static final int MAX_NAMES_LENGTH = 24;

    private final PropertyItem item;
    private final FontIcon arrow = new FontIcon();
    private final Label name = Widgets.label("", "name");
    private final Label type = Widgets.label("", "unit");
    private final Label summary = Widgets.label("", "summary-text");
    private final HBox labelBox = Widgets.styled(new HBox(), "lead");
    private final StackPane menu = Widgets.styled(new StackPane(), "row-menu");
    private @Nullable ValueEditor editor;
    private @Nullable RowCheckBox checkBox;
    private @Nullable Label sharedBadge;
    private @Nullable Label bindingChip;

    /** The row is empty until {@link #fill} is called. */
    RowView(PropertyItem item) {
        this.item = item;
        getStyleClass().addAll("row", item.row().get().kind().name().toLowerCase(Locale.ROOT));
        setId(item.row().get().path());
        item.folded()
                .subscribe(folded -> Widgets.setPseudoClass(
                        this, "folded", folded && !item.row().get().children().isEmpty()));
    }

    boolean isFilled() {
        return !getChildren().isEmpty();
    }

    void fill(@Nullable ValueEditor valueEditor) {
        InspectorRow row = item.row().get();
        editor = valueEditor;
        checkBox = RowCheckBox.appliesTo(row) ? new RowCheckBox(item) : null;
        buildLabelBox(row);
        summary.setMouseTransparent(true);
        getChildren().addAll(labelBox, summary);
        if (valueEditor != null) {
            getChildren().add(valueEditor.getEditor());
            valueEditor.attachLabel(name);
            name.setLabelFor(valueEditor.getEditor());
        }
        if (row.slot() != null) {
            buildMenu(row);
        }
        addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> item.focus());
        // So that Copy and Paste find the row.
        addEventFilter(MouseEvent.MOUSE_RELEASED, _ -> {
            if (!isFocusWithin()) {
                requestFocus();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> ValueCommands.handle(key, item));
        item.row().subscribe(this::show);
        item.folded().subscribe((_, _) -> show(item.row().get()));
    }

    PropertyItem item() {
        return item;
    }

    Region handle() {
        return labelBox;
    }

    @Override
    public void executeAccessibleAction(AccessibleAction action, Object... parameters) {
        switch (action) {
            case EXPAND, COLLAPSE -> item.folded().set(action == AccessibleAction.COLLAPSE);
            default -> super.executeAccessibleAction(action, parameters);
        }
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
        double right = getWidth() - snappedRightInset() - MENU_WIDTH;
        double column = snapSizeX(Math.min(getWidth() * LABEL_FRACTION, MAX_LABEL_WIDTH));
        if (editor instanceof RangeEditor range && range.isWide()) {
            column =
                    Math.min(column, snapSizeX(Math.max(left + labelBox.prefWidth(-1) + 8, right - WIDE_EDITOR_WIDTH)));
        } else if (editor != null && !(editor instanceof VectorEditor)) {
            // A misaligned editor is better than an unreadable label.
            column = Math.max(column, snapSizeX(Math.min(left + labelBox.prefWidth(-1) + 8, right - MIN_EDITOR_WIDTH)));
        }
        double line = getMinHeight();
        labelBox.resizeRelocate(left, 0, Math.max(0, (editor == null ? right : column - 4) - left), line);
        menu.resizeRelocate(right, 0, MENU_WIDTH, line);
        double labelEnd = left + labelBox.prefWidth(-1) + 8;
        double summaryFrom = editor instanceof ModuleTypePicker ? labelEnd : Math.max(column, labelEnd);
        double summaryTo = editor instanceof ModuleTypePicker
                ? Math.max(column, right - MIN_EDITOR_WIDTH)
                : right - (editor == null ? 0 : ADD_BUTTON_WIDTH);
        summary.resizeRelocate(summaryFrom, 0, Math.max(0, summaryTo - summaryFrom - 4), line);
        if (editor != null) {
            double from = row.kind() == InspectorRow.Kind.PREVIEW
                    ? left + 16
                    : editor instanceof ModuleTypePicker && !summary.getText().isEmpty() ? summaryTo : column;
            if (bindingChip != null && bindingChip.isVisible()) {
                double width = editor.getEditor().isVisible()
                        ? snapSizeX(Math.min(bindingChip.prefWidth(-1), (right - from) * 0.4))
                        : right - from;
                bindingChip.resizeRelocate(right - width, 2, width, line - 4);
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

    private void buildLabelBox(InspectorRow row) {
        boolean folds = !row.children().isEmpty();
        labelBox.getChildren().add(Widgets.styled(folds ? new StackPane(arrow) : new StackPane(), "fold"));
        if (checkBox != null) {
            labelBox.getChildren().add(checkBox);
        }
        labelBox.getChildren().add(name);
        if (row.value() != null
                && editor != null
                && !editor.showsUnit()
                && row.value().first().unitField() != null) {
            Label unit = Widgets.label(
                    NumberDisplayFormat.of(row.value().first()).spec().unit(), "unit");
            unit.setMinWidth(USE_PREF_SIZE);
            labelBox.getChildren().add(unit);
        }
        if (row.kind() == InspectorRow.Kind.MODULE) {
            labelBox.getChildren().add(type);
        }
        labelBox.getChildren().add(new ExportLossBadge(item));
        Widgets.tip(name, () -> (item.getName() + "\n" + item.getDescription()).strip());
        if (folds) {
            item.folded()
                    .subscribe(folded ->
                            arrow.setIconCode(folded ? Material2AL.ARROW_RIGHT : Material2AL.ARROW_DROP_DOWN));
            labelBox.setOnMouseClicked(click -> {
                if (click.isStillSincePress() && click.getButton() == MouseButton.PRIMARY) {
                    item.folded().set(!item.folded().get());
                }
            });
        }
    }

    private void buildMenu(InspectorRow row) {
        boolean switchesType = row.switchesTypeByMenu();
        menu.getChildren().add(new FontIcon(switchesType ? Material2AL.EXPAND_MORE : Material2MZ.MORE_VERT));
        Widgets.setPseudoClass(menu, "always", switchesType || row.kind() == InspectorRow.Kind.MODULE);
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
        if (checkBox != null) {
            checkBox.show(row);
            Widgets.setPseudoClass(this, "off", !checkBox.isSelected());
        }
        Document document = item.context().document();
        summary.setText(
                item.folded().get() && row.value() == null
                        ? new RowSummary(document.schema(), document.root()).of(row)
                        : "");
        showSharing(RowMenu.otherUsers(item));
        showBindings();
    }

    /**
     * Sums up the bindings: over the editor if one replaces its value, and otherwise beside it while their rows are
     * folded.
     */
    private void showBindings() {
        MultiSelectionValue value = item.row().get().value();
        List<ParameterBinding> bindings = value == null ? List.of() : BindingLookup.effectiveBindingsOf(value.first());
        if (bindingChip == null && !bindings.isEmpty()) {
            Label chip = Widgets.label("", "chip");
            Widgets.tip(chip, () -> chip.getText() + "\nTry other values in the Parameters panel.");
            getChildren().add(chip);
            bindingChip = chip;
        }
        if (bindingChip != null && editor != null) {
            boolean replaced = !bindings.isEmpty() && bindings.getFirst().mode() == ParameterBinding.Mode.REPLACE;
            bindingChip.setText(bindings.stream().map(BindingEditor::termOf).collect(Collectors.joining(" ")));
            bindingChip.setVisible(
                    replaced || (!bindings.isEmpty() && item.folded().get()));
            editor.getEditor().setVisible(!replaced);
            name.setMouseTransparent(replaced);
            requestLayout();
        }
    }

    private void showSharing(List<AssetKey> otherUsers) {
        if (sharedBadge == null && !otherUsers.isEmpty()) {
            Label badge = Widgets.label("", "badge");
            badge.setGraphic(new FontIcon(Material2AL.LINK));
            badge.setMinWidth(USE_PREF_SIZE);
            Widgets.tip(
                    badge,
                    () -> badge.getAccessibleText()
                            + " A change here changes them too, unless you choose Make unique from this row's menu.");
            labelBox.getChildren().add(badge);
            sharedBadge = badge;
        }
        if (sharedBadge != null) {
            Document document = item.context().document();
            String names = otherUsers.stream().map(document::titleOf).collect(Collectors.joining(", "));
            sharedBadge.setText(
                    editor == null && names.length() <= MAX_NAMES_LENGTH ? names : Integer.toString(otherUsers.size()));
            sharedBadge.setAccessibleText("Also used by " + names + ".");
            Widgets.show(sharedBadge, !otherUsers.isEmpty());
        }
    }
}
