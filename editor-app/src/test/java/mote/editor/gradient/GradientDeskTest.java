package mote.editor.gradient;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import mote.curve.Gradient;
import mote.editor.edit.AssetKey;
import mote.editor.sketch.Bench;
import mote.editor.sketch.Channels;
import mote.editor.sketch.Grab;
import mote.editor.sketch.Pointer;
import mote.project.Library;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The bar is 400 pixels long, under a graph that is 60 high. */
class GradientDeskTest extends Bench {
    private final AssetKey fade = givenModule(
            Library.VISUALS,
            "visualBehaviorIds",
            "{id: 0, type: 'ColorOverLife', gradient: {colors: [{time: 0, color: [8, 0, 0]}, {time: 1, color: [0, 0,"
                    + " 1]}]}}");
    private final Channels<Gradient> channels = new Channels<>(document, selection, Gradient.class);
    private final GradientDesk desk = new GradientDesk(channels, () -> false);

    @BeforeEach
    void workOnIt() {
        channels.activate(channels.all().getLast().address());
    }

    @Test
    void aNewColorStopTakesTheColorThatWasThere() {
        desk.add(Pointer.at(100, 90)).end();

        assertThat(gradient().colors().getLast())
                .isEqualTo(new Gradient.ColorStop(0.25f, new Gradient.Rgb(6, 0, 0.25f)));
        assertThat(steps()).containsExactly("Add colour stop");
    }

    @Test
    void anOpacityStopMovesBothWaysFromWhereItWasTaken() {
        drag(desk::press, new Point2D(4, 3), new Point2D(104, 33));

        assertThat(gradient().alphas().getFirst()).isEqualTo(new Gradient.AlphaStop(0.25f, 0.5f));
        assertThat(steps()).containsExactly("Move stop");
    }

    @Test
    void aCopyKeepsItsIntensityAndLeavesTheOriginal() {
        Point2D red = desk.pixelOf(new Pin(false, 0));
        Grab grab = desk.press(new Pointer(red, false, false, true));
        grab.update(Pointer.at(red.add(200, 0)));
        grab.end();

        assertThat(gradient().colorAt(0).r()).isEqualTo(8);
        assertThat(gradient().colorAt(0.5f).r()).isEqualTo(8);
    }

    @Test
    void theLastStopOfAKindCannotBeDeleted() {
        desk.deletePicked();
        desk.deletePicked();

        assertThat(gradient().colors()).hasSize(1);
        assertThat(steps()).containsExactly("Delete stop");
    }

    @Test
    void reversingMirrorsIt() {
        assertThat(Palette.reversed(gradient()).colorAt(0.25f))
                .isEqualTo(gradient().colorAt(0.75f));
    }

    private Gradient gradient() {
        return (Gradient) valueOf(fade, "gradient");
    }
}
