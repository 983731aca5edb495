package mote.editor.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import mote.editor.model.document.Document;
import mote.gl.context.NoContextException;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.project.BlendMode;
import mote.model.project.PostProcessing;
import mote.model.project.StageSettings;
import mote.module.catalog.ModuleCatalog;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.SpriteStyle;
import mote.render.element.StageFrame;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import mote.stage.StageLighting;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewingAidsTest {
    private static final int SIDE = 64;
    private static final FrameSettings FRAME = new FrameSettings(
            SIDE,
            SIDE,
            1,
            new Viewpoint(new Vec3(0, 2, 6), Vec3.ZERO, 45),
            PostProcessing.NATURAL,
            ViewBackground.BLACK);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 5, 20, 50})
    void theOverdrawMapCountsLayersEvenWhereTheyAreTransparent(int layers) throws NoContextException {
        assertThat(centerOf(sprites(layers, 0, 0), FRAME, true)).isEqualTo(OverdrawMap.colorOf(layers));
    }

    @Test
    void theFloorHidesWhatIsUnderIt() throws NoContextException {
        ElementList buried = sprites(1, -1.1f, 1);

        assertThat(centerOf(buried, FRAME, false) & 0xFF).isGreaterThan(240);
        assertThat(centerOf(
                                buried,
                                FRAME.withStage(
                                        new StageFrame(
                                                StageLighting.of(StageSettings.Lighting.DARK)
                                                        .light(),
                                                true,
                                                List.of()),
                                        false),
                                false)
                        & 0xFF)
                .isBetween(1, 80);
    }

    @Test
    void theMotionPreviewSpreadsTheParticlesAndLeavesTheDocumentAlone() {
        Document document = new Document(ModuleCatalog.builtIn());
        PlaybackModel playback = new PlaybackModel(document);
        EffectBounds still =
                EffectBounds.of(playback.target().getValue(), _ -> true).orElseThrow();
        playback.motionPreview().set(true);
        EffectBounds moving =
                EffectBounds.of(playback.target().getValue(), _ -> true).orElseThrow();

        assertThat(moving.max().x() - moving.min().x())
                .isGreaterThan(still.max().x() - still.min().x() + 1);
        assertThat(document.modified().getValue()).isFalse();
    }

    /** White squares on the line of sight, at a height. */
    private static ElementList sprites(int count, float y, float alpha) {
        ElementList list = new ElementList();
        list.begin(new Primitive.Sprites(
                new RenderState(null, BlendMode.ALPHA, true, 0, 0), null, SpriteStyle.plain(SpriteStyle.Grid.WHOLE)));
        float[] sprite = Arrays.copyOf(new float[] {0, y, 3 * y, 0, 1, 1, 1, alpha, 1, 1}, Element.STRIDE);
        IntStream.range(0, count).forEach(_ -> list.add(sprite));
        return list;
    }

    private static int centerOf(ElementList list, FrameSettings frame, boolean overdraw) throws NoContextException {
        try (PreviewRenderer previewRenderer = new PreviewRenderer()) {
            return previewRenderer
                    .render(list, frame, overdraw)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .getInt(4 * (SIDE * SIDE / 2 + SIDE / 2));
        }
    }
}
