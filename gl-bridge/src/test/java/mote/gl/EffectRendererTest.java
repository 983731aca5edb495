package mote.gl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.lwjgl.opengl.GL11C.GL_DST_COLOR;
import static org.lwjgl.opengl.GL11C.GL_FRONT_AND_BACK;
import static org.lwjgl.opengl.GL11C.GL_NEVER;
import static org.lwjgl.opengl.GL11C.GL_NO_ERROR;
import static org.lwjgl.opengl.GL11C.GL_SRC_ALPHA;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_BINDING_2D;
import static org.lwjgl.opengl.GL11C.GL_TEXTURE_WIDTH;
import static org.lwjgl.opengl.GL11C.GL_UNPACK_SKIP_ROWS;
import static org.lwjgl.opengl.GL11C.glColorMask;
import static org.lwjgl.opengl.GL11C.glCullFace;
import static org.lwjgl.opengl.GL11C.glIsTexture;
import static org.lwjgl.opengl.GL11C.glPixelStorei;
import static org.lwjgl.opengl.GL13C.GL_ACTIVE_TEXTURE;
import static org.lwjgl.opengl.GL14C.GL_DEPTH_COMPONENT16;
import static org.lwjgl.opengl.GL14C.GL_MIN;
import static org.lwjgl.opengl.GL14C.glBlendEquation;
import static org.lwjgl.opengl.GL21C.GL_PIXEL_UNPACK_BUFFER;
import static org.lwjgl.opengl.GL30C.GL_DEPTH24_STENCIL8;
import static org.lwjgl.opengl.GL30C.GL_DEPTH_COMPONENT32F;
import static org.lwjgl.opengl.GL30C.glBindBufferBase;
import static org.lwjgl.opengl.GL30C.glBindBufferRange;
import static org.lwjgl.opengl.GL31C.GL_COPY_WRITE_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_TEXTURE_BINDING_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER;
import static org.lwjgl.opengl.GL31C.GL_UNIFORM_BUFFER_START;
import static org.lwjgl.opengl.GL32C.glGetInteger64;
import static org.lwjgl.opengl.GL32C.glGetInteger64i;
import static org.lwjgl.opengl.GL32C.glGetInteger64v;
import static org.lwjgl.opengl.GL33C.GL_SAMPLER_BINDING;
import static org.lwjgl.opengl.GL33C.GL_TIMESTAMP;
import static org.lwjgl.opengl.GL33C.glBindSampler;
import static org.lwjgl.opengl.GL33C.glGenSamplers;
import static org.lwjgl.opengl.GL40C.GL_DRAW_INDIRECT_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL41C.GL_CULL_FACE;
import static org.lwjgl.opengl.GL41C.GL_DEPTH_COMPONENT24;
import static org.lwjgl.opengl.GL41C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE0;
import static org.lwjgl.opengl.GL41C.GL_TEXTURE_2D;
import static org.lwjgl.opengl.GL41C.glActiveTexture;
import static org.lwjgl.opengl.GL41C.glBindBuffer;
import static org.lwjgl.opengl.GL41C.glBindTexture;
import static org.lwjgl.opengl.GL41C.glBindVertexArray;
import static org.lwjgl.opengl.GL41C.glBlendFunc;
import static org.lwjgl.opengl.GL41C.glBufferData;
import static org.lwjgl.opengl.GL41C.glDepthFunc;
import static org.lwjgl.opengl.GL41C.glEnable;
import static org.lwjgl.opengl.GL41C.glGenBuffers;
import static org.lwjgl.opengl.GL41C.glGenTextures;
import static org.lwjgl.opengl.GL41C.glGenVertexArrays;
import static org.lwjgl.opengl.GL41C.glGetError;
import static org.lwjgl.opengl.GL41C.glGetInteger;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER;
import static org.lwjgl.opengl.GL43C.GL_SHADER_STORAGE_BUFFER_BINDING;
import static org.lwjgl.opengl.GL45C.glGetTextureLevelParameteri;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import mote.api.EffectException;
import mote.api.ParticleSystem;
import mote.base.cache.UploadCache;
import mote.model.project.AssetLibrary;
import mote.testing.ApiListing;
import mote.testing.GeneratedFiles;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EffectRendererTest extends GameFixture {
    @ParameterizedTest
    @ValueSource(strings = {"Cpu", "Gpu", "Stateless"})
    void theGamesDepthHidesParticlesAndPlayingCompilesNothing(String mode) throws IOException, EffectException {
        beginGameFrame(GL_DEPTH24_STENCIL8, 1);
        ParticleSystem system =
                prepared(redSquare().with("simulation: '" + mode + "'").owner());
        long compiled = renderer.compiledPrograms();
        show(system);

        assertThat(pixel(40, 50)).containsExactly(2, 0, 0);
        assertThat(pixel(60, 50)).containsExactly(0, 0.5f, 0);
        assertThat(pixel(25, 50)).containsExactly(0, 0, 0.5f);
        assertThat(renderer.compiledPrograms()).isEqualTo(compiled);
    }

    @ParameterizedTest
    @ValueSource(ints = {GL_DEPTH24_STENCIL8, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT16})
    void softParticlesFadeAgainstIt(int depthFormat) throws IOException, EffectException {
        beginGameFrame(depthFormat, -0.25f);
        show(prepared(redSquare().with("shading: {softness: 1}").owner()));

        assertThat(pixel(48, 50)).containsExactly(2, 0, 0);
        assertThat(pixel(52, 50)).containsExactly(new float[] {0.5f, 0.375f, 0}, within(0.01f));
    }

    @Test
    void distortionShiftsTheGamesOwnFrame() throws IOException, EffectException {
        beginGameFrame(GL_DEPTH_COMPONENT24, -3);
        show(prepared(redSquare().with("shading: {distortion: 0.1}").owner()));

        assertThat(pixel(55, 50)).containsExactly(0, 0, 0.5f);
        assertThat(pixel(65, 50)).containsExactly(0, 0.5f, 0);
    }

    @Test
    void slowMotionMovesAParticleInEveryFrame() throws IOException, EffectException {
        ParticleSystem system = prepared(redSquare()
                .initial("linearVelocity", "[0, 48, 0]")
                .initial("position", "[-3, -3, 0]")
                .owner());
        system.play("0");
        system.update(2.0 / 60);
        List<Long> heights = new ArrayList<>();
        for (int frame = 0; frame < 6; frame++) {
            beginGameFrame(GL_DEPTH_COMPONENT24, -3);
            system.update(0.25 / 60);
            renderer.draw(system, VIEW, PROJECTION);
            heights.add(IntStream.range(0, 100)
                    .filter(y -> pixel(20, y)[0] > 1)
                    .asLongStream()
                    .max()
                    .orElseThrow());
        }

        assertThat(heights).containsExactly(49L, 51L, 53L, 55L, 57L, 59L);
    }

    @Test
    void anUnusualStateIsLeftAsFoundAndChangesNothing() throws IOException, EffectException {
        beginGameFrame(GL_DEPTH24_STENCIL8, 1);
        BufferedImage white = new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB);
        white.setRGB(0, 0, -1);
        ImageIO.write(white, "png", folder.resolve("white.png").toFile());
        TestProject rig = redSquare()
                .with("simulation: 'Gpu', shading: {softness: 1}, renderConfiguration: {renderType: 'Billboard',"
                        + " configurationData: {spriteSheetId: 0}}")
                .owner()
                .asset(AssetLibrary.IMAGES, "path: 'white.png'")
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0");
        setUnusualState();
        List<Long> before = state();
        ParticleSystem system = prepared(rig);
        show(system);
        new EffectRenderer().close();

        assertThat(state()).isEqualTo(before);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
        glColorMask(true, true, true, true);
        assertThat(pixel(40, 50)).containsExactly(2, 0, 0);
    }

    @Test
    void aPreparedTextureStaysHoweverLongItIsNotDrawn() throws IOException, EffectException {
        beginGameFrame(GL_DEPTH24_STENCIL8, 1);
        ImageIO.write(
                new BufferedImage(37, 1, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("late.png").toFile());
        ParticleSystem system = prepared(redSquare()
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0}}")
                .owner()
                .asset(AssetLibrary.IMAGES, "path: 'late.png'")
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0"));
        int[] textures = IntStream.range(1, 500)
                .filter(id -> glIsTexture(id) && widthOf(id) == 37)
                .toArray();

        for (int frame = 0; frame <= UploadCache.IDLE_FRAMES + 1; frame++) {
            renderer.draw(system, VIEW, PROJECTION);
        }

        assertThat(textures).hasSize(1);
        assertThat(glIsTexture(textures[0])).isTrue();
    }

    @Test
    void thePublicApiIsAsListed() throws IOException {
        GeneratedFiles.assertUnchanged("api.txt", ApiListing.write("mote.gl"));
    }

    private static int widthOf(int texture) {
        return glGetTextureLevelParameteri(texture, 0, GL_TEXTURE_WIDTH);
    }

    private static void setUnusualState() {
        int buffer = glGenBuffers();
        for (int target :
                new int[] {GL_ARRAY_BUFFER, GL_COPY_WRITE_BUFFER, GL_DRAW_INDIRECT_BUFFER, GL_PIXEL_UNPACK_BUFFER}) {
            glBindBuffer(target, buffer);
        }
        glBufferData(GL_ARRAY_BUFFER, 1024, GL_STATIC_DRAW);
        glBindBufferRange(GL_UNIFORM_BUFFER, 0, buffer, 256, 64);
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 2, buffer);
        glBindVertexArray(glGenVertexArrays());
        for (int unit : new int[] {0, 1, 6}) {
            glActiveTexture(GL_TEXTURE0 + unit);
            glBindTexture(GL_TEXTURE_2D, glGenTextures());
            glBindSampler(unit, glGenSamplers());
        }
        glPixelStorei(GL_UNPACK_SKIP_ROWS, 3);
        glEnable(GL_CULL_FACE);
        glCullFace(GL_FRONT_AND_BACK);
        glDepthFunc(GL_NEVER);
        glBlendEquation(GL_MIN);
        glBlendFunc(GL_DST_COLOR, GL_SRC_ALPHA);
        glColorMask(false, true, false, true);
    }

    /** Every state value that the driver reports, except its clock and its free memory. */
    private static List<Long> state() {
        List<Long> values = new ArrayList<>();
        long[] answer = new long[256];
        for (int name = 0x0B00; name < 0x9400; name = name == 0x0E00 ? 0x8000 : name + 1) {
            Arrays.fill(answer, 0);
            if (name != GL_TIMESTAMP && !(name >= 0x9047 && name <= 0x904B) && !(name >= 0x87FB && name <= 0x87FD)) {
                glGetInteger64v(name, answer);
            }
            if (glGetError() == GL_NO_ERROR) {
                Arrays.stream(answer, 0, 4).forEach(values::add);
            }
        }
        values.addAll(List.of(
                glGetInteger64i(GL_UNIFORM_BUFFER_START, 0), glGetInteger64i(GL_SHADER_STORAGE_BUFFER_BINDING, 2)));
        int active = glGetInteger(GL_ACTIVE_TEXTURE);
        for (int unit = 0; unit < 16; unit++) {
            glActiveTexture(GL_TEXTURE0 + unit);
            IntStream.of(GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_BUFFER, GL_SAMPLER_BINDING)
                    .forEach(name -> values.add(glGetInteger64(name)));
        }
        glActiveTexture(active);
        return values;
    }
}
