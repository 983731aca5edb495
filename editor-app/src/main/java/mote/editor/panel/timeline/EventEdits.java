package mote.editor.panel.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.base.json.JsonWriter;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PreviewEvents;
import mote.editor.ui.canvas.DragGesture;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;

/** Moves and removes the preview's stop and triggers, and tracks which of them is selected. */
final class EventEdits {
    private final PlaybackModel playback;
    private @Nullable EffectEvent selected;

    EventEdits(PlaybackModel playback) {
        this.playback = playback;
    }

    Optional<EffectEvent> selected() {
        return Optional.ofNullable(selected)
                .filter(playback.events().schedule().getValue().events()::contains);
    }

    void deselect() {
        selected = null;
    }

    DragGesture drag(EffectEvent event, ToDoubleFunction<PointerState> second) {
        EventSchedule before = playback.events().schedule().getValue();
        selected = event;
        return new DragGesture() {
            @Override
            public void update(PointerState pointer) {
                EffectEvent moved = event.at(playback.onStep(second.applyAsDouble(pointer)));
                selected = moved;
                playback.events().set(before.without(event).with(moved));
            }

            @Override
            public void cancel() {
                selected = event;
                playback.events().set(before);
            }
        };
    }

    /** Returns the items of the context menu for an event, or for a time at which there is none. */
    List<MenuItem> menu(@Nullable EffectEvent event, double second) {
        PreviewEvents events = playback.events();
        if (event != null) {
            return List.of(
                    Widgets.item(event.isStop() ? "Remove the stop" : "Remove the trigger", () -> events.remove(event)),
                    Widgets.item("Clear the stop and triggers", () -> events.set(EventSchedule.NONE)));
        }
        double time = playback.onStep(second);
        return Stream.concat(
                        Stream.of(Widgets.item("Stop the effect here", () -> events.add(EffectEvent.stop(time)))),
                        playback.status().getValue().instance().triggers().stream()
                                .map(name -> Widgets.item(
                                        "Fire " + JsonWriter.quote(name) + " here",
                                        () -> events.add(new EffectEvent(time, name)))))
                .toList();
    }
}
