package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import mote.cli.InProcessCommandLine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
    @Test
    void theFirstExampleHasAtMostTenLinesAndDrawsAFire(@TempDir Path folder) throws IOException {
        String example = Files.readString(Path.of("../../../docs/libgdx.md")).split("```(java)?", -1)[1];
        assertThat(example.lines().filter(line -> !line.isBlank() && !line.startsWith("//")))
                .hasSizeBetween(1, 10);
        Path campfire = InProcessCommandLine.export("preset:campfire", folder);
        Path source = Files.writeString(folder.resolve("First.java"), """
                import com.badlogic.gdx.Gdx;
                import mote.gdx.*;
                public class First { public First(com.badlogic.gdx.graphics.g2d.Batch batch) { %s } }
                """.formatted(
                        example.replace("campfire.json", campfire.toString().replace('\\', '/'))
                                .replace("Gdx.graphics.getDeltaTime()", "0.1f")));
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-proc:none", source.toString()))
                .isZero();

        TestWindow.GL.run(() -> {
            SpriteBatch batch = new SpriteBatch();
            batch.getProjectionMatrix().setToOrtho2D(256, 50, 128, 128);
            ScreenUtils.clear(Color.BLACK);
            try (URLClassLoader loader =
                    new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
                loader.loadClass("First").getConstructor(Batch.class).newInstance(batch);
            }
            // The flames flicker, and a log may hide any one pixel of them.
            Picture picture = Picture.read();
            assertThat(IntStream.range(40, 100)
                            .map(y -> picture.red(64, y))
                            .max()
                            .orElseThrow())
                    .isGreaterThan(200);
        });
    }
}
