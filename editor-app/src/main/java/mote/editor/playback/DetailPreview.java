package mote.editor.playback;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.FloatProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleFloatProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.editor.model.document.Document;
import mote.model.project.Asset;
import mote.model.project.Effect;
import org.jspecify.annotations.Nullable;

/** The detail level at which the preview plays: one that the user has picked, or the one for the camera's distance. */
public final class DetailPreview {
    private final ObjectProperty<@Nullable Integer> picked = new SimpleObjectProperty<>();
    private final FloatProperty cameraDistance = new SimpleFloatProperty();
    private final ObservableValue<List<Effect.DetailLevel>> levels;
    private final IntegerProperty level = new SimpleIntegerProperty();

    DetailPreview(Document document, ObservableValue<@Nullable Integer> effectId) {
        ObservableValue<Effect> effect = Bindings.createObjectBinding(
                () -> Optional.ofNullable(effectId.getValue())
                        .flatMap(id -> Asset.find(document.project().assets().particleEffectDescriptors(), id))
                        .map(Asset::value)
                        .orElse(Effect.of(List.of())),
                document.projectProperty(),
                effectId);
        levels = effect.map(Effect::sortedDetailLevels);
        // It is set, not bound, so that a move of the camera within a level invalidates nothing.
        Stream.of(effect, picked, cameraDistance)
                .forEach(input -> input.subscribe(_ -> level.set(levelOf(effect.getValue()))));
        document.whenOpened(() -> picked.set(null));
    }

    /** The level that the user has picked; null to follow the camera. */
    public ObjectProperty<@Nullable Integer> picked() {
        return picked;
    }

    /** In metres from the effect's origin. */
    public void setCameraDistance(float distance) {
        cameraDistance.set(distance);
    }

    /** The current effect's levels, from level 1 on. */
    public ObservableValue<List<Effect.DetailLevel>> levels() {
        return levels;
    }

    /** The level to play at. */
    public ReadOnlyIntegerProperty level() {
        return level;
    }

    private int levelOf(Effect effect) {
        Integer wanted = picked.get();
        return wanted == null
                ? effect.detailLevelAt(cameraDistance.get())
                : Math.min(wanted, effect.detailLevels().size());
    }
}
