package mote.gdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.utils.ScreenUtils;
import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import mote.api.PlayingEffect;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EffectAssetTest {
    @TempDir
    Path folder;

    @Test
    void anAssetManagerLoadsOneWithAnImageFromAnotherFolder() {
        TestWindow.GL.run(() -> {
            Square.GREEN.write(folder.resolve("art"));
            Square.GREEN.showing("../art/white.png").write(folder.resolve("effects"));
            AssetManager assets = new AssetManager(
                    name -> Gdx.files.absolute(folder.resolve(name).toString()));
            assets.setLoader(EffectAsset.class, new EffectLoader(assets.getFileHandleResolver()));

            assets.load("effects/square.json", EffectAsset.class);
            EffectAsset asset = assets.finishLoadingAsset("effects/square.json");

            assertThat(asset.library().warnings()).isEmpty();
            assertThat(centerOf(playing(asset))).containsExactly(0, 255, 0);
            assets.load("missing.json", EffectAsset.class);
            assertThatThrownBy(assets::finishLoading).hasStackTraceContaining("missing.json: error: cannot read it");
            assets.dispose();
        });
    }

    @Test
    void greyAndOpaqueAndIndexedImagesKeepTheirColors() {
        TestWindow.GL.run(() -> {
            for (int type : new int[] {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_INT_RGB,
                BufferedImage.TYPE_BYTE_INDEXED
            }) {
                BufferedImage image = new BufferedImage(1, 1, type);
                if (image.getColorModel().getNumComponents() == 1) {
                    image.getRaster().setSample(0, 0, 0, type == BufferedImage.TYPE_BYTE_GRAY ? 0x66 : 0x6666);
                } else {
                    image.setRGB(0, 0, 0xFF666666);
                }
                ImageIO.write(image, "png", folder.resolve("grey.png").toFile());

                assertThat(centerOf(playing(Square.RED
                                .colored("[1, 1, 1, 1]")
                                .showing("grey.png")
                                .load(folder))))
                        .containsOnly(0x66);
            }
        });
    }

    @Test
    void anImageThatCannotBeUsedIsNamedWithTheCause() {
        TestWindow.GL.run(() -> {
            byte[] png = Square.RED.write(folder).sibling("white.png").readBytes();
            Map<String, byte[]> files = Map.of(
                    "it is 20000x1 pixels",
                            ByteBuffer.wrap(png.clone()).putInt(16, 20_000).array(),
                    "it is damaged", Arrays.copyOf(png, 40),
                    "it is not a PNG", new byte[100]);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Files.write(folder.resolve("bad.png"), file.getValue());

                assertThat(Square.RED.showing("bad.png").load(folder).library().warnings())
                        .singleElement()
                        .asString()
                        .contains("bad.png", file.getKey());
            }
        });
    }

    @Test
    void aNewExportShowsAndABadOneChangesNothing() {
        TestWindow.GL.run(() -> {
            FileHandle file = Square.RED.write(folder);
            EffectPlayer player = playing(new EffectAsset(file));
            player.setHotReload(true);

            for (String bad : List.of(Square.GREEN.json().substring(0, 200), "{\"mote\": 2, \"assets\": {}}")) {
                file.writeString(bad, false);
                awaitReload(player);
                assertThat(centerOf(player)).containsExactly(255, 0, 0);
            }
            Square.GREEN.write(folder);
            awaitReload(player);
            assertThat(centerOf(player)).containsExactly(0, 255, 0);
        });
    }

    @Test
    void anExportThatDropsWhatTheGameNamesDoesNotStopIt() {
        TestWindow.GL.run(() -> {
            FileHandle file = Square.RED
                    .with("\"parameters\": [{\"type\": \"Number\", \"name\": \"hue\", \"value\": 0}]")
                    .write(folder);
            EffectAsset asset = new EffectAsset(file);
            EffectPlayer player = new EffectPlayer(asset);
            PlayingEffect effect = player.play(asset);
            player.setHotReload(true);
            assertThatThrownBy(() -> effect.setParameter("mistyped", 1)).isInstanceOf(IllegalArgumentException.class);

            Square.RED.write(folder);
            awaitReload(player);
            effect.setParameter("hue", 1);
            effect.trigger("hit");
            assertThat(String.join("\n", player.system().warnings())).contains("hue", "hit");

            file.writeString(Square.GREEN.json().replace("Square", "Renamed"), false);
            awaitReload(player);
            player.play(asset, "Square");
            player.play(asset).moveTo(0.5f, 0, 1);

            assertThat(centerOf(player)).containsExactly(0, 255, 0);
            assertThat(Picture.read().at(56, 64)).containsExactly(255, 0, 0);
        });
    }

    private static EffectPlayer playing(EffectAsset asset) {
        EffectPlayer player = new EffectPlayer(asset);
        player.play(asset);
        return player;
    }

    private static void awaitReload(EffectPlayer player) throws InterruptedException {
        Thread.sleep(250);
        player.update(0);
    }

    private static List<Integer> centerOf(EffectPlayer player) {
        player.update(0.1f);
        ScreenUtils.clear(Color.BLACK, true);
        new EffectRenderer().draw(player, EffectRendererTest.camera());
        return Picture.read().at(64, 64);
    }
}
