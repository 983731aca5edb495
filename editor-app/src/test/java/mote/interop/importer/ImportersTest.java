package mote.interop.importer;

import static mote.testing.ParticleState.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.dd.plist.BinaryPropertyListWriter;
import com.dd.plist.NSDictionary;
import com.dd.plist.PropertyListParser;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import mote.interop.image.PngWriter;
import mote.interop.importer.build.Texture;
import mote.kernel.curve.Gradient;
import mote.model.project.BlendMode;
import mote.model.project.ParticleLight;
import mote.model.project.Project;
import mote.module.emission.UnevenStream;
import mote.render.element.Viewpoint;
import mote.testing.ParticleState;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each format's units, axes and colours, against values worked out from its documentation. */
class ImportersTest extends ImportFixture {
    /** The linear light of the sRGB value 0.5. */
    private static final float HALF = 0.214f;

    @Test
    void libgdx() throws Exception {
        ImportedEffect effect = read("embers.p");
        ParticleState first = particles(effect, "Embers", 60).getFirst();

        assertNear(first.position(), -0.5, 2, 0, 1e-3);
        assertNear(first.scale(), 0.2, 0.4, 0.2, 1e-3);
        assertThat(new float[] {
                    first.color().r(),
                    first.color().g(),
                    first.color().b(),
                    first.color().a()
                })
                .containsExactly(new float[] {HALF, 0, HALF, 0.5f}, within(0.01f));
        assertThat(emitter(effect, "Embers").value().shading().blend()).isEqualTo(BlendMode.ADDITIVE);
        assertThat(effect.images().keySet()).containsExactly("spark.png");
        assertThat(Stream.of(1, 20, 100)
                        .map(steps -> particles(effect, "Embers", steps).size()))
                .as("its minimum count, then its rate, then its cap")
                .containsExactly(3, 13, 20);
    }

    @Test
    void libgdxPicksARandomLifeOnceForARun() throws Exception {
        ImportedEffect effect = read("embers.p", "highMin: 2000", "highMin: 1000");

        assertThat(particles(effect, "Embers", 20))
                .hasSize(13)
                .map(ParticleState::lifetime)
                .allMatch(life -> life >= 1 && life < 2)
                .containsOnly(particles(effect, "Embers", 1).getFirst().lifetime());
    }

    @ParameterizedTest
    @CsvSource({"embers.p, true", "fountain.plist, true", "whirl.pex, true", "old.tscn, true", "Shell.prefab, false"})
    void flatSourcesBlendInGammaSpace(String file, boolean blends) throws Exception {
        assertThat(read(file).project().look().gammaBlending()).isEqualTo(blends);
    }

    @Test
    void godotsRandomnessMakesEachParticleLate() throws Exception {
        ImportedEffect effect = read("old.tscn", "amount = 4", "amount = 4\nrandomness = 0.5");

        assertThat(effect.project().assets().emissionPatterns().getFirst().value())
                .isInstanceOfSatisfying(
                        UnevenStream.class,
                        stream -> assertThat(List.of(stream.count(), stream.randomness()))
                                .containsExactly(4, 0.5f));
    }

    @Test
    void unityCutsAParticleThatWouldFillTheScreenAndSaysSo() throws Exception {
        ImportedEffect effect = read(
                "Shell.prefab", "startSize: {minMaxState: 0, scalar: 0.5}", "startSize: {minMaxState: 0, scalar: 100}");

        assertThat(particles(effect, "Shell", 30).getFirst().scale().x())
                .as("half of 20 m, which its curve has doubled")
                .isCloseTo(20, within(1e-3f));
        assertThat(warnings(effect)).anyMatch(loss -> loss.contains("Max Particle Size"));
    }

    @Test
    void libgdxFindsARotatedAndTrimmedRegionOfAnAtlas() throws Exception {
        Files.write(
                assets.resolve("page.png"),
                PngWriter.encode(SPARK.turned(false, 1, 1).pixels()));
        Files.writeString(
                assets.resolve("game.atlas"),
                "page.png\nsize:4,2\nfx/ember\nbounds:0,0,2,4\noffsets:1,0,3,4\nrotate:90\n");

        Texture region = read("embers.p", "spark.png", "ember.png").images().get("ember.png");

        assertThat(region.pixels()).isEqualTo(SPARK.cropped("", -1, 0, 3, 4).pixels());
    }

    @Test
    void cocos() throws Exception {
        ImportedEffect effect = read("fountain.plist");
        List<ParticleState> particles = particles(effect, "fountain", 66);

        assertThat(particles).hasSize(11);
        assertNear(particles.getFirst().position(), 0, 0.75, 0, 0.01);
        assertNear(particles.getFirst().scale(), 0.3, 0.3, 0.3, 1e-3);
        assertThat(particles.getFirst().roll()).as("clockwise").isCloseTo(-45, within(0.1));
        assertThat(particles.getFirst().color().r()).isCloseTo(HALF, within(1e-3f));
    }

    @Test
    void aBinaryPlistWithAnEmbeddedTextureIsTheSame() throws Exception {
        Project expected = read("fountain.plist").project();
        NSDictionary plist = (NSDictionary) PropertyListParser.parse(Files.readString(assets.resolve("fountain.plist"))
                .replaceFirst("<!DOCTYPE.*", "")
                .getBytes(StandardCharsets.UTF_8));
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            Files.copy(assets.resolve("spark.png"), out);
        }
        plist.put("textureImageData", Base64.getEncoder().encodeToString(packed.toByteArray()));
        Files.delete(assets.resolve("spark.png"));
        Files.write(assets.resolve("fountain.plist"), BinaryPropertyListWriter.writeToArray(plist));

        ImportedEffect effect = read("fountain.plist");

        assertThat(effect.project()).isEqualTo(expected);
        assertThat(effect.images().get("spark.png").pixels()).isEqualTo(SPARK.pixels());
    }

    /** It starts on the left, and with Y down a growing angle takes it over the top. */
    @Test
    void starlingInRadiusMode() throws Exception {
        ParticleState first = particles(read("whirl.pex"), "whirl", 66).getFirst();

        assertNear(first.position(), 0, 1, 0, 0.01);
        assertNear(first.scale(), 0.1, 0.2, 0.1, 1e-3);
    }

    @Test
    void godot3() throws Exception {
        List<ParticleState> particles = particles(read("old.tscn"), "Flame", 60);

        assertThat(particles).hasSizeBetween(2, 3);
        assertNear(particles.getFirst().position(), 1, 2 - 0.75, 0, 0.01);
        assertNear(particles.getFirst().scale(), 0.1, 0.2, 0.1, 1e-3);
        assertThat(particles.getFirst().roll()).isCloseTo(-90, within(0.1));
    }

    @Test
    void godot4() throws Exception {
        ImportedEffect effect = read("rocket.tscn");
        ParticleState rocket = particles(effect, "Rocket", 15).getFirst();

        assertNear(rocket.position(), 0, 2, 0, 1e-3);
        assertNear(rocket.scale(), 0.5, 0.25, 0.5, 1e-3);
        assertThat(rocket.color().r()).isCloseTo(HALF, within(1e-3f));
        assertThat(particles(effect, "Stars", 25)).isEmpty();
        assertThat(particles(effect, "Stars", 33))
                .hasSize(7)
                .allSatisfy(star -> assertNear(star.position(), 0, 4, 0, 0.3));
        assertThat(effect.models().keySet()).containsExactly("box.obj");
        assertThat(warnings(effect)).isEmpty();
    }

    @Test
    void aGodotSceneOverridesTheOneThatItInstances() throws Exception {
        Files.writeString(assets.resolve("level.tscn"), """
                [gd_scene format=3]
                [ext_resource type="PackedScene" path="res://rocket.tscn" id="1"]
                [node name="Level" type="Node3D"]
                [node name="Left" parent="." instance=ExtResource("1")]
                transform = Transform3D(0, -1, 0, 1, 0, 0, 0, 0, 1, 5, 0, 0)
                speed_scale = 1.0
                """);

        assertNear(particles(read("level.tscn"), "Left", 15).getFirst().position(), 4, 0, 0, 1e-3);
    }

    @Test
    void unity() throws Exception {
        ImportedEffect effect = read("Shell.prefab");
        ParticleState shell = particles(effect, "Shell", 30).getFirst();

        assertNear(shell.position(), 0.5, 1.5, -1, 1e-3);
        assertNear(shell.scale(), 1, 1, 1, 1e-3);
        assertThat(shell.roll()).as("clockwise").isCloseTo(-Math.toDegrees(0.5), within(0.1));
        assertThat(new float[] {
                    shell.color().r(), shell.color().g(), shell.color().b()
                })
                .containsExactly(new float[] {HALF, HALF, 1}, within(1e-3f));
        assertThat(emitter(effect, "Shell").value().shading().blend()).isEqualTo(BlendMode.ADDITIVE);
        assertThat(emitter(effect, "Shell").value().light())
                .isEqualTo(new ParticleLight(new Gradient.Rgb(1, 1, 1), true, 3, 4, 0.5f));
        assertThat(particles(effect, "Flash", 55)).isEmpty();
        assertThat(particles(effect, "Flash", 66)).hasSize(2);
        assertThat(particles(effect, "Debris", 66))
                .hasSize(5)
                .allSatisfy(piece -> assertNear(piece.position(), 1, 3, -2, 0.1));
        assertThat(effect.images().keySet()).containsExactly("spark.png");
    }

    /** The cannon's quarter turn takes Unity's (9.5, 1.5, 10) to its (10, 1.5, −9.5). */
    @Test
    void aNestedPrefabIsPlacedAndOverridden() throws Exception {
        assertThat(particles(read("Cannon.prefab"), "Shot", 30))
                .hasSize(3)
                .allSatisfy(shot -> assertNear(shot.position(), 10, 1.5, 9.5, 1e-3));
    }

    @Test
    void theCameraFramesTheEffect() throws Exception {
        ImportedEffect effect = read("Cannon.prefab");
        Viewpoint view = Viewpoint.of(effect.project());
        Matrix4f toScreen = view.projection(16f / 9, new Matrix4f()).mul(view.view(new Matrix4f()));

        List<Float> heights = Stream.of(10, 55)
                .map(steps -> particles(effect, "Shot", steps).getFirst().position())
                .map(point -> toScreen.transformProject(new Vector3f(point.x(), point.y(), point.z())).y)
                .toList();

        assertThat(heights).allSatisfy(height -> assertThat(height).isBetween(-1f, 1f));
        assertThat(heights.getLast() - heights.getFirst()).isGreaterThan(0.4f);
    }

    @Test
    void theCameraDoesNotFollowALongFall() throws Exception {
        ImportedEffect effect = read(
                "old.tscn",
                "gravity = Vector2( 0, 0 )",
                "gravity = Vector2( 40000, 0 )\npreprocess = 2.0",
                "amount = 4",
                "amount = 100");
        List<ParticleState> particles = particles(effect, "Flame", 1);

        assertThat(particles).anyMatch(particle -> particle.position().y() < -700);
        assertThat(effect.project().camera().target().y()).isBetween(-10f, 2f);
    }

    @Test
    void lossesNameTheirEmittersWithTheMostVisibleFirst() throws Exception {
        ImportedEffect effect =
                read("old.tscn", "amount = 4", "emitting = false\nwobble = 2", "res://spark.png", "res://gone.png");

        assertThat(warnings(effect))
                .satisfiesExactly(
                        loss -> assertThat(loss).startsWith("emitter \"Flame\": the texture \"gone.png\" is missing"),
                        loss -> assertThat(loss)
                                .isEqualTo("emitter \"Flame\": the field \"wobble\" is unknown, and is dropped"),
                        loss -> assertThat(loss).startsWith("emitter \"Flame\": it waits for the game"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            embers.p       | max: 20              | max: 20~wobble: 1
            fountain.plist | <dict>               | <dict><key>wobble</key><real>1</real>
            whirl.pex      | <angle               | <wobble value="1"/><angle
            rocket.tscn    | spread = 0.0         | wobble = 1
            Shell.prefab   | '    startRotation:' | '    wobble: 1~    startRotation:'
            """)
    void aFieldWithNoRulingIsAWarning(String source, String old, String added) throws Exception {
        assertThat(warnings(read(source, old, added.replace('~', '\n'))))
                .anyMatch(warning -> warning.matches(".*wobble\" is unknown.*"));
    }
}
