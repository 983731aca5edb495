package mote.editor.timeline;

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
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.MenuItem;
import mote.editor.command.Command;
import mote.editor.control.Widgets;
import mote.editor.edit.AssetKey;
import mote.editor.edit.KeyTrack;
import mote.editor.sketch.Pointer;
import mote.editor.studio.Studio;
import mote.json.Address;
import mote.project.Pose;
import mote.schema.ValueType;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** The commands, buttons and menus for keys and markers. */
final class Choreography {
    private final Studio studio;
    private final TimelineDesk desk;
    private final Command addKey;
    private final Command addMarker;

    Choreography(Studio studio, TimelineDesk desk) {
        this.studio = studio;
        this.desk = desk;
        ReadOnlyDoubleProperty playhead = studio.transport().time();
        addKey = new Command("Add a key at the playhead", () -> desk.marks().addKeys(pickedTracks(), playhead.get()))
                .keys("K")
                .when(whenever(() -> !pickedTracks().isEmpty()));
        addMarker = new Command("Add a marker at the playhead…", () -> askMarker(playhead.get()))
                .keys("M")
                .when(whenever(() -> studio.transport().effect().getValue() != null));
        studio.commands().add("Effect", addKey, addMarker);
    }

    List<ButtonBase> buttons() {
        return List.of(addKey.button(Material2MZ.VPN_KEY), addMarker.button(Material2AL.FLAG));
    }

    /** On a marker it renames, and elsewhere on a strip it adds. */
    void doubleClick(Pointer pointer) {
        desk.chart()
                .markAt(pointer)
                .ifPresentOrElse(
                        mark -> Optional.ofNullable(mark.name()).ifPresent(name -> askRename(mark, name)),
                        () -> desk.chart()
                                .rowAt(pointer)
                                .filter(Strip.class::isInstance)
                                .ifPresent(row -> add(row, pointer)));
    }

    List<MenuItem> menu(Pointer pointer) {
        Strip.Mark mark = desk.chart().markAt(pointer).orElse(null);
        List<MenuItem> items = new ArrayList<>();
        if (mark == null) {
            desk.chart()
                    .rowAt(pointer)
                    .filter(row -> trackOf(row).isPresent())
                    .ifPresent(row -> items.add(Widgets.item("Add a key here", () -> add(row, pointer))));
            items.add(Widgets.item("Add a marker here…", () -> askMarker(desk.at(pointer))));
            return items;
        }
        String name = mark.name();
        if (name == null) {
            for (Pose.Pace pace : Pose.Pace.values()) {
                items.add(Widgets.item(
                        ValueType.Choice.spell(pace), () -> desk.marks().setPace(mark, pace)));
            }
        } else {
            items.add(Widgets.item("Rename…", () -> askRename(mark, name)));
        }
        items.add(Widgets.item("Delete " + mark.noun(), () -> desk.marks().delete(mark)));
        return items;
    }

    private void add(Row row, Pointer pointer) {
        double second = desk.at(pointer);
        trackOf(row).ifPresentOrElse(track -> desk.marks().addKeys(List.of(track), second), () -> askMarker(second));
    }

    private Optional<KeyTrack> trackOf(Row row) {
        return switch (row) {
            case Lane lane -> lane.track(studio.document().root());
            case Strip strip -> Optional.ofNullable(strip.track());
        };
    }

    /** A triggered launch can be on the timeline more than once. */
    private List<KeyTrack> pickedTracks() {
        Set<Address> seen = new HashSet<>();
        return Stream.concat(
                        desk.picked().stream().filter(lane -> seen.add(lane.launch())), desk.pickedCarriers().stream())
                .flatMap(row -> trackOf(row).stream())
                .toList();
    }

    private void askMarker(double second) {
        ask(
                "What the game hears",
                "sound",
                "Add",
                (effect, name) -> desk.marks().addMarker(effect, name, second));
    }

    private void askRename(Strip.Mark marker, String name) {
        ask("What the game hears", name, "Rename", (_, wanted) -> desk.marks().rename(marker, wanted));
    }

    private void ask(String title, String usual, String verb, BiConsumer<AssetKey, String> then) {
        Integer effect = studio.transport().effect().getValue();
        if (effect != null) {
            // Later, or the letter of the shortcut would be typed into the field.
            Platform.runLater(() -> studio.prompts()
                    .askText(
                            title,
                            usual,
                            verb,
                            name -> then.accept(AssetKey.effect(effect), name.isEmpty() ? usual : name)));
        }
    }

    private ObservableValue<Boolean> whenever(Callable<Boolean> condition) {
        return Bindings.createBooleanBinding(
                condition,
                studio.selection().picks(),
                studio.document().history(),
                studio.document().projectProperty(),
                studio.transport().effect());
    }
}
