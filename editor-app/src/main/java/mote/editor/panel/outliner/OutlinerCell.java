package mote.editor.panel.outliner;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import mote.editor.context.EditorContext;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.SelectedItem;
import mote.editor.playback.EmitterVisibility;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.Node;
import mote.model.project.Effect;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;
import org.kordamp.ikonli.material2.Material2OutlinedMZ;

/** Shows one row of the outliner. */
final class OutlinerCell extends ListCell<OutlinerRow> {
    private static final double INDENT = 14;

    private final EditorContext context;
    private final FontIcon arrow = new FontIcon();
    private final StackPane fold = Widgets.styled(new StackPane(arrow), "fold");
    private final FontIcon icon = Widgets.styled(new FontIcon(), "kind");
    private final EmitterThumbnail thumbnail;
    private final Label title = Widgets.label("", "name");
    private final Label note = Widgets.label("", "muted", "small-print");
    private final Label count = Widgets.label("", "count");
    private final Button solo;
    private final Button visibilityButton;
    private final HBox line = Widgets.styled(new HBox(), "outliner-row");

    OutlinerCell(EditorContext context, GraphThumbnails graphs, Consumer<OutlinerRow> toggleFold) {
        thumbnail = new EmitterThumbnail(graphs);
        this.context = context;
        EmitterVisibility visibility = context.visibility();
        solo = Widgets.styled(
                Widgets.button(Material2MZ.STAR_BORDER, "Solo: draw only this", () -> toggle(visibility.soloed())),
                "solo");
        visibilityButton = Widgets.styled(
                Widgets.button(
                        Material2OutlinedMZ.VISIBILITY,
                        "Hide or show. It is still simulated.",
                        () -> toggle(visibility.hidden())),
                "eye");
        count.setMinWidth(USE_PREF_SIZE);
        // With no preferred width, the note shrinks before the name does.
        note.setMinWidth(0);
        note.setPrefWidth(0);
        note.setMaxWidth(Double.MAX_VALUE);
        note.opacityProperty().bind(note.textTruncatedProperty().map(cut -> cut ? 0 : 1));
        Widgets.tip(
                title,
                () -> getItem() == null || getItem().note().isEmpty()
                        ? ""
                        : getItem().title() + ": " + getItem().note());
        HBox.setHgrow(note, Priority.ALWAYS);
        line.getChildren().addAll(fold, icon, thumbnail, title, note, count, solo, visibilityButton);
        setPrefWidth(0);
        fold.setOnMousePressed(press -> {
            if (getItem() != null && getItem().hasChildren()) {
                toggleFold.accept(getItem());
                press.consume();
            }
        });
        visibility.undrawn().subscribe(_ -> showVisibility());
        visibility.hidden().subscribe(this::showVisibility);
        visibility.soloed().subscribe(this::showVisibility);
        context.playback().status().subscribe(_ -> showCount());
        context.playback().effect().subscribe(_ -> showVisibility());
        context.playback().scenario().subscribe(_ -> showVisibility());
        context.document().history().subscribe(this::showThumbnail);
        context.document().assets().subscribe(this::showThumbnail);
    }

    @Override
    public void startEdit() {
        OutlinerRow row = getItem();
        SelectedItem item = row == null ? null : row.item();
        if (row == null || item == null) {
            return;
        }
        super.startEdit();
        if (!isEditing()) {
            return;
        }
        TextField field = new TextField(row.title());
        field.setOnKeyPressed(key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                field.setText(row.title());
            }
            if (key.getCode() == KeyCode.ESCAPE || key.getCode() == KeyCode.ENTER) {
                key.consume();
                getListView().requestFocus();
            }
        });
        setGraphic(field);
        field.requestFocus();
        field.selectAll();
        field.focusedProperty()
                .subscribe((_, _) -> Platform.runLater(
                        () -> rename(item, row.title(), field.getText().strip())));
    }

    @Override
    public void cancelEdit() {
        super.cancelEdit();
        setGraphic(getItem() == null ? null : line);
    }

    @Override
    protected void updateItem(@Nullable OutlinerRow row, boolean empty) {
        super.updateItem(row, empty);
        if (!isEditing()) {
            setGraphic(row == null ? null : line);
        }
        if (row != null) {
            HBox.setMargin(fold, new Insets(0, 0, 0, row.depth() * INDENT));
            arrow.setVisible(row.hasChildren());
            arrow.setIconCode(row.folded() ? Material2AL.ARROW_RIGHT : Material2AL.ARROW_DROP_DOWN);
            icon.setIconCode(
                    switch (row.kind()) {
                        case PROJECT -> Material2MZ.TUNE;
                        case GROUP -> Material2AL.FOLDER_OPEN;
                        case STAGE_MODEL -> Material2AL.ACCESSIBILITY;
                        case SCENARIO -> Material2MZ.MOVIE;
                        case EFFECT, NESTED_EFFECT, EMITTER -> Material2AL.FLARE;
                    });
            Widgets.show(icon, !row.isEmitter());
            showThumbnail();
            title.setText(row.title());
            note.setText(row.note());
            Widgets.setPseudoClass(line, "emitter", row.isEmitter());
            Stream.of(thumbnail, count, solo, visibilityButton).forEach(part -> Widgets.show(part, row.isEmitter()));
            showVisibility();
            showCount();
        }
    }

    /** Renames an item. Renaming a nested effect renames the effect that it plays. */
    private void rename(SelectedItem item, String old, String typed) {
        cancelEdit();
        Document document = context.document();
        Node root = document.root();
        if (!typed.equals(old) && !typed.isEmpty()) {
            (item.isCarrier() ? item.carrier(root) : item.asset().nodeIn(root))
                    .flatMap(named -> named.value() instanceof Effect.Nested nested
                            ? AssetKey.effect(nested.effectId()).nodeIn(root)
                            : Optional.of(named))
                    .ifPresent(named -> document.edit(
                            "Rename " + old, draft -> draft.set(named.address().then("name"), typed)));
        }
    }

    private Optional<AssetKey> asset() {
        return Optional.ofNullable(getItem())
                .map(OutlinerRow::item)
                .filter(item -> !item.isCarrier())
                .map(SelectedItem::asset);
    }

    private void toggle(Set<Integer> emitters) {
        asset().map(AssetKey::id).filter(id -> !emitters.remove(id)).ifPresent(emitters::add);
    }

    private void showVisibility() {
        EmitterVisibility visibility = context.visibility();
        Optional<Integer> emitter = asset().filter(AssetKey::isEmitter).map(AssetKey::id);
        boolean hidden = emitter.filter(visibility.hidden()::contains).isPresent();
        boolean soloed = emitter.filter(visibility.soloed()::contains).isPresent();
        ((FontIcon) visibilityButton.getGraphic())
                .setIconCode(hidden ? Material2OutlinedMZ.VISIBILITY_OFF : Material2OutlinedMZ.VISIBILITY);
        ((FontIcon) solo.getGraphic()).setIconCode(soloed ? Material2MZ.STAR : Material2MZ.STAR_BORDER);
        Widgets.setPseudoClass(visibilityButton, "on", hidden);
        Widgets.setPseudoClass(solo, "on", soloed);
        Widgets.setPseudoClass(
                line,
                "off",
                (getItem() != null && !getItem().enabled())
                        || emitter.filter(visibility.undrawn().getValue()::contains)
                                .isPresent());
        Widgets.setPseudoClass(
                line,
                "playing",
                asset().filter(asset -> (asset.isEffect()
                                        && Objects.equals(
                                                asset.id(),
                                                context.playback().effect().getValue()))
                                || (asset.isScenario()
                                        && Objects.equals(
                                                asset.id(),
                                                context.playback().scenario().getValue())))
                        .isPresent());
    }

    private void showThumbnail() {
        asset().filter(AssetKey::isEmitter).ifPresent(emitter -> thumbnail.show(emitter, context.document()));
    }

    private void showCount() {
        int alive = asset().filter(AssetKey::isEmitter)
                .map(emitter ->
                        context.playback().status().getValue().particles().get(emitter.id()))
                .orElse(0);
        count.setText(alive == 0 ? "" : alive < 10_000 ? Integer.toString(alive) : alive / 1000 + "k");
    }
}
