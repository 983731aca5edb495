package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mote.base.json.JsonPath;
import mote.editor.model.edit.BindingEdits;
import mote.editor.ui.canvas.DocumentFixture;
import mote.kernel.curve.Gradient;
import mote.model.project.Parameter;
import org.junit.jupiter.api.Test;

class ParameterPreviewTest extends DocumentFixture {
    private static final Gradient RED =
            new Gradient(List.of(new Gradient.ColorStop(0, new Gradient.Rgb(1, 0, 0))), List.of(), 2);

    private final PlaybackModel playback = new PlaybackModel(document);
    private final ParameterPreview preview = playback.parameterPreview();

    @Test
    void aGradientIsPlayedButSavedOnlyWhenItIsSetAsTheDefault() {
        Parameter colors = add(new Gradient(List.of(), List.of(), 2));
        Parameter red = new Parameter.GradientValue("p", RED);

        preview.set(colors, RED);
        assertThat(playback.target().getValue().project().parameters()).containsExactly(red);
        assertThat(document.project().parameters()).containsExactly(colors);
        assertThat(undoSteps()).isEmpty();

        preview.setAsDefault(colors);
        assertThat(document.project().parameters()).containsExactly(red);
        document.undo();
        assertThat(playback.target().getValue().project().parameters()).containsExactly(colors);
    }

    @Test
    void aNumberOutlastsOtherEditsButIsNeverPlayedAsAnotherKind() {
        preview.set(add(1f), 3f);
        List<DesiredSimulationState> played = new ArrayList<>();
        playback.target().subscribe((_, target) -> played.add(target));

        given(draft -> draft.set(JsonPath.parse("parameters/0/range"), new Parameter.Range(0, 2)));
        assertThat(preview.valueOf(document.project().parameters().getFirst())).isEqualTo(2f);
        played.clear();
        given(draft -> draft.set(JsonPath.parse("parameters/0"), new Parameter.GradientValue("p", RED)));

        assertThat(played).isNotEmpty().allMatch(target -> target.parameters().isEmpty());
    }

    private Parameter add(Object value) {
        given(draft -> BindingEdits.addParameter(draft, "p", value));
        return document.project().parameters().getFirst();
    }
}
