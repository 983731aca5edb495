package mote.editor.playback;

import java.util.HashMap;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.editor.model.document.Document;
import org.jspecify.annotations.Nullable;

/**
 * The stop and the triggers that the user has given each effect in the preview. They are not saved and not undoable.
 */
public final class PreviewEvents {
    private final ObservableValue<@Nullable Integer> effect;
    private final Map<Integer, EventSchedule> byEffect = new HashMap<>();
    private final ObjectProperty<EventSchedule> current = new SimpleObjectProperty<>(EventSchedule.NONE);

    PreviewEvents(Document document, ObservableValue<@Nullable Integer> effect) {
        this.effect = effect;
        effect.subscribe(id -> current.set(byEffect.getOrDefault(id, EventSchedule.NONE)));
        document.whenOpened(() -> {
            byEffect.clear();
            current.set(EventSchedule.NONE);
        });
    }

    /** Those of the current effect. */
    public ObservableValue<EventSchedule> schedule() {
        return current;
    }

    public void set(EventSchedule schedule) {
        Integer id = effect.getValue();
        if (id != null) {
            byEffect.put(id, schedule);
            current.set(schedule);
        }
    }

    public void add(EffectEvent event) {
        set(current.get().with(event));
    }

    public void remove(EffectEvent event) {
        set(current.get().without(event));
    }
}
