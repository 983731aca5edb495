package mote.editor.ui.canvas;

import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import mote.editor.model.document.Selection;
import mote.editor.model.edit.AssetKey;
import mote.editor.playback.PlaybackModel;
import mote.editor.playback.PlaybackStatus;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;

/** Shows, over a curve or a gradient that runs over a particle's life, where the live particles are on it. */
public final class AgeMarker extends Pane {
    private final Region band = Widgets.styled(new Region(), "age-band");
    private final Supplier<PlotAxis> axis;
    private PlaybackStatus.@Nullable Ages ages;

    /** The axis maps fractions of a lifetime to its own pixels. */
    public AgeMarker(
            PlaybackModel playback,
            Selection selection,
            SelectedCurvesOrGradients<?> properties,
            Supplier<PlotAxis> axis) {
        this.axis = axis;
        setMouseTransparent(true);
        band.setManaged(false);
        getChildren().add(band);
        Runnable refresh = () -> {
            ages = properties.active().filter(CurveOrGradientRef::isOverLife).isEmpty()
                    ? null
                    : selection.assets().stream()
                            .filter(AssetKey::isEmitter)
                            .flatMap(emitter -> Stream.ofNullable(
                                    playback.status().getValue().ages().get(emitter.id())))
                            .findFirst()
                            .orElse(null);
            place();
        };
        playback.status().subscribe(refresh);
        properties.subscribe(refresh);
    }

    /** Call it when the axis has changed. */
    public void place() {
        PlaybackStatus.Ages shown = ages;
        double left = shown == null ? 0 : Math.max(axis.get().pixelOf(shown.youngest()), 0);
        double right = shown == null ? -1 : Math.min(axis.get().pixelOf(shown.oldest()), getWidth());
        band.setVisible(left <= right);
        band.resizeRelocate(left, 0, right - left + 1, getHeight());
    }

    @Override
    protected void layoutChildren() {
        place();
    }
}
