package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.cli.InProcessCommandLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A sheet that was baked for libGDX, drawn with nothing but libGDX's own classes and defaults. */
class BakedAtlasTest {
    private static final String FRAMES =
            " --start 2 --fps 2 --frames 2 --framing camera --supersample 1 --solo Billows";
    private static final List<Integer> GREYS = List.of(0, 128, 255);

    @TempDir
    Path folder;

    @Test
    void itsPackedFramesShowWhatMoteDrawsOverBlackGreyAndWhite() {
        bake("smoke.png", "--for libgdx --pack --grid 2x1 --size 256x128");
        GREYS.forEach(grey -> bake(
                grey + "/",
                "--size 128x128 --background " + "%02x".formatted(grey).repeat(3)));

        TestWindow.GL.run(() -> {
            TextureAtlas atlas = new TextureAtlas(
                    Gdx.files.absolute(folder.resolve("smoke.atlas").toString()));
            assertThat(atlas.findRegion("smoke").findValue("microseconds")).containsExactly(500_000);
            Array<Sprite> frames = atlas.createSprites("smoke");
            assertThat(frames.size).isEqualTo(2);
            SpriteBatch batch = new SpriteBatch();
            for (int frame = 0; frame < frames.size; frame++) {
                for (int grey : GREYS) {
                    ScreenUtils.clear(grey / 255f, grey / 255f, grey / 255f, 1);
                    batch.begin();
                    frames.get(frame).draw(batch);
                    batch.end();
                    double error = Picture.read()
                            .errorFrom(Picture.read(folder.resolve(grey + "/frame_000" + frame + ".png")));
                    // No alpha is right over every background when sRGB values are blended.
                    assertThat(error).as("over %d", grey).isLessThan(grey == 0 ? 0.005 : 0.06);
                }
            }
            batch.dispose();
            atlas.dispose();
        });
    }

    private void bake(String output, String options) {
        InProcessCommandLine.run(Stream.concat(
                        Stream.of("bake", "preset:smoke-plume", "-o", folder + "/" + output),
                        Stream.of((options + FRAMES).split(" ")))
                .toArray(String[]::new));
    }
}
