package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import mote.base.json.JsonPath;
import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.KeyframeTrack;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.command.Command;
import mote.editor.ui.control.Widgets;
import mote.kernel.schema.ValueType;
import mote.model.project.AssetLibrary;
import mote.model.project.TransformKeyframe;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The commands, buttons and menus for keyframes and markers. */
final class KeyframeCommands {
    private final EditorContext context;
    private final TimelineController controller;
    private final Command addKeyframe;
    private final Command addMarker;

    KeyframeCommands(EditorContext context, TimelineController controller) {
        this.context = context;
        this.controller = controller;

        addKeyframe = new Command(
                        "Add a keyframe at the playhead",
                        () -> controller
                                .keyframeEdits()
                                .addKeyframes(
                                        selectedTracks(), context.playback().effectTime()))
                .keys("K")
                .enabledWhen(whenever(() -> !selectedTracks().isEmpty()));
        addMarker = new Command(
                        "Add a marker at the playhead…",
                        () -> askMarker(context.playback().effectTime()))
                .keys("M")
                .enabledWhen(whenever(() -> context.playback().effect().getValue() != null));
        context.commands().add("Effect", addKeyframe, addMarker);
    }

    List<ButtonBase> buttons() {
        return List.of(addKeyframe.button(Material2MZ.VPN_KEY), addMarker.button(Material2AL.FLAG));
    }

    /** A double click renames a marker, and elsewhere on a keyframe or marker row adds one. */
    void doubleClick(PointerState pointer) {
        controller
                .layout()
                .markAt(pointer)
                .ifPresentOrElse(
                        mark -> Optional.ofNullable(mark.name()).ifPresent(name -> askRename(mark, name)),
                        () -> controller
                                .layout()
                                .rowAt(pointer)
                                .filter(KeyframeRow.class::isInstance)
                                .ifPresent(row -> add(row, pointer)));
    }

    List<MenuItem> menu(PointerState pointer) {
        KeyframeRow.Mark mark = controller.layout().markAt(pointer).orElse(null);
        List<MenuItem> items = new ArrayList<>();
        if (mark == null) {
            controller
                    .layout()
                    .rowAt(pointer)
                    .filter(row -> trackOf(row).isPresent())
                    .ifPresent(row -> items.add(Widgets.item("Add a keyframe here", () -> add(row, pointer))));
            if (context.playback().scenario().getValue() == null) {
                items.add(Widgets.item("Add a marker here…", () -> askMarker(controller.timeAt(pointer))));
            }
            return items;
        }
        String name = mark.name();
        if (name == null) {
            for (TransformKeyframe.Interpolation interpolation : TransformKeyframe.Interpolation.values()) {
                items.add(Widgets.item(
                        ValueType.Choice.nameOf(interpolation),
                        () -> controller.keyframeEdits().setInterpolation(mark, interpolation)));
            }
        } else {
            items.add(Widgets.item("Rename…", () -> askRename(mark, name)));
            items.add(Widgets.item("Choose a sound…", () -> chooseSound(mark)));
        }
        items.add(Widgets.item(
                "Delete " + mark.noun(), () -> controller.keyframeEdits().delete(mark)));
        return items;
    }

    private void add(TimelineRow row, PointerState pointer) {
        double second = controller.timeAt(pointer);
        trackOf(row)
                .ifPresentOrElse(
                        track -> controller.keyframeEdits().addKeyframes(List.of(track), second),
                        () -> askMarker(second));
    }

    private Optional<KeyframeTrack> trackOf(TimelineRow row) {
        return switch (row) {
            case EmitterRow emitterRow -> emitterRow.track(context.document().root());
            case KeyframeRow keyframeRow -> Optional.ofNullable(keyframeRow.track());
            case EventRow _, StageRow _ -> Optional.empty();
        };
    }

    /** A triggered launch can be on the timeline more than once. */
    private List<KeyframeTrack> selectedTracks() {
        Set<JsonPath> seen = new HashSet<>();
        return Stream.concat(
                        controller.selected().stream().filter(emitterRow -> seen.add(emitterRow.launch())),
                        controller.selectedCarriers().stream())
                .flatMap(row -> trackOf(row).stream())
                .toList();
    }

    private void askMarker(double second) {
        ask(
                "Marker name",
                "sound",
                "Add",
                (effect, name) -> controller.keyframeEdits().addMarker(effect, name, second));
    }

    private void chooseSound(KeyframeRow.Mark marker) {
        context.files()
                .chooseToOpen(
                        "Choose the sound",
                        FileDialogs.Kind.SOUNDS,
                        context.document().location().getValue().folder())
                .map(file -> AssetImport.pathOf(file, context))
                .ifPresent(path -> AssetImport.load(
                        context,
                        AssetLibrary.SOUNDS,
                        path,
                        () -> controller.keyframeEdits().setSound(marker, path)));
    }

    private void askRename(KeyframeRow.Mark marker, String name) {
        ask(
                "Marker name",
                name,
                "Rename",
                (_, wanted) -> controller.keyframeEdits().rename(marker, wanted));
    }

    private void ask(String title, String defaultName, String verb, BiConsumer<AssetKey, String> then) {
        Integer effect = context.playback().effect().getValue();
        if (effect != null) {
            // Later, or the letter of the shortcut would be typed into the field.
            Platform.runLater(() -> context.prompts()
                    .askText(
                            title,
                            defaultName,
                            verb,
                            name -> then.accept(AssetKey.effect(effect), name.isEmpty() ? defaultName : name)));
        }
    }

    private ObservableValue<Boolean> whenever(Callable<Boolean> condition) {
        return Bindings.createBooleanBinding(
                condition,
                context.selection().items(),
                context.document().history(),
                context.document().projectProperty(),
                context.playback().effect());
    }
}
