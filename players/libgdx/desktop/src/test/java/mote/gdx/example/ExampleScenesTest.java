package mote.gdx.example;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import java.nio.file.Path;
import java.util.stream.Stream;
import mote.cli.InProcessCommandLine;
import mote.gdx.EffectRenderer;
import mote.gdx.Picture;
import mote.gdx.TestWindow;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExampleScenesTest {
    @Test
    void aShotLandsInEachSceneAndYDownLooksLikeYUp(@TempDir Path folder) {
        Stream.of("preset:torch", "preset:campfire", "preset:portal", "aura.mote", "fireball.mote")
                .forEach(source -> InProcessCommandLine.export(source, folder));
        TestWindow.GL.run(() -> {
            AssetManager assets = new AssetManager(
                    name -> Gdx.files.absolute(folder.resolve(name).toString()));
            Effects effects = Effects.load(assets);
            EffectRenderer renderer = new EffectRenderer();
            assertThat(effects.fireball().library().warnings()).isEmpty();

            Picture in3D = afterAShot(new Scene3D(effects, renderer));
            Picture yUp = afterAShot(new Scene2D(effects, renderer, false));
            Picture yDown = afterAShot(new Scene2D(effects, renderer, true));

            assertThat(in3D.red(100, 44)).isGreaterThan(200);
            assertThat(yUp.red(100, 44)).isGreaterThan(200);
            assertThat(yDown.errorFrom(yUp)).isLessThan(0.05);
            assets.dispose();
        });
    }

    private static Picture afterAShot(Scene scene) {
        scene.render(0.1f, 0);
        scene.fireAt(100, 90);
        for (int frame = 0; frame < 14; frame++) {
            ScreenUtils.clear(Color.BLACK, true);
            scene.render(0.1f, 0);
        }
        scene.dispose();
        return Picture.read();
    }
}
