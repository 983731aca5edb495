package mote.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import mote.draw.Camera;
import mote.draw.ColorSpace;
import mote.draw.Command;
import mote.draw.DrawCall;
import mote.draw.HostCapabilities;
import mote.draw.HostTarget;
import mote.draw.PixelFormat;
import mote.draw.Resource;
import mote.draw.Viewport;
import mote.testing.TestGame;
import mote.testing.TestProject;
import org.joml.Matrix4f;
import org.junit.jupiter.api.Test;

class DrawListBuilderTest {
    private static final Camera CAMERA = new Camera(
            new Matrix4f().translation(0, 0, -5).get(new float[16]),
            new Matrix4f().perspective(1, 1, 1, 50).get(new float[16]),
            false);
    private static final HostTarget TARGET =
            new HostTarget(new Viewport(0, 0, 64, 64), PixelFormat.RGBA8, ColorSpace.GAMMA, PixelFormat.DEPTH24);

    private static DrawListBuilder builder(boolean floatTargets, boolean copiesDepth) {
        return DrawListBuilder.create(
                new HostCapabilities(HostCapabilities.ShaderLanguage.GLSL_ES_300, floatTargets, true, copiesDepth));
    }

    private static ParticleSystem playing(String settings) {
        ParticleSystem system =
                TestGame.library(TestGame.spray("mote").with(settings).owner()).newSystem();
        system.play("0");
        TestGame.run(system, 5);
        return system;
    }

    private static List<Command> frame(DrawListBuilder builder, ParticleSystem system) {
        return List.copyOf(builder.build(system, CAMERA, TARGET, DrawListBuilder.ALL_LAYERS)
                .commands());
    }

    @Test
    void aHostThatCannotCopyDepthGetsHardEdgesAndIsTold() {
        ParticleSystem system = playing("shading: {softness: 1}");
        DrawListBuilder able = builder(true, true);
        DrawListBuilder unable = builder(true, false);

        assertThat(frame(able, system)).hasExactlyElementsOfTypes(Command.Copy.class, DrawCall.class);
        assertThat(frame(unable, system)).hasExactlyElementsOfTypes(DrawCall.class);
        assertThat(able.fallbacks()).isEmpty();
        assertThat(unable.fallbacks()).singleElement().asString().startsWith("soft particles have hard edges");
    }

    @Test
    void aHostWithoutFloatTargetsGetsNoHazeOrPostProcessingAndIsTold() {
        DrawListBuilder builder = builder(false, true);
        builder.setPostProcessing(true);

        assertThat(frame(builder, playing("shading: {distortion: 0.1}"))).isEmpty();
        assertThat(builder.fallbacks())
                .map(line -> line.substring(0, line.indexOf(':')))
                .containsExactly("heat haze is left out", "post-processing is left out");
    }

    @Test
    void gammaBlendingThatCannotBeHadIsReported() {
        DrawListBuilder builder = builder(false, true);
        ParticleSystem system = TestGame.library(TestGame.spray("mote").owner().root("look: {gammaBlending: true}"))
                .newSystem();
        EffectLibrary linear = TestGame.library(TestGame.spray("mote").owner());
        system.play(linear, "0");
        TestGame.run(system, 5);

        assertThat(frame(builder, system)).hasExactlyElementsOfTypes(DrawCall.class);
        assertThat(builder.fallbacks()).as("in a gamma target").isEmpty();
        builder.build(
                system,
                CAMERA,
                new HostTarget(TARGET.viewport(), PixelFormat.SRGB8_ALPHA8, ColorSpace.SRGB, null),
                DrawListBuilder.ALL_LAYERS);
        assertThat(builder.fallbacks()).singleElement().asString().startsWith("gamma blending is left out");
        assertThat(system.warnings()).singleElement().asString().startsWith("libraries differ in gamma blending");
    }

    @Test
    void theDecalsOfACrowdAreDrawnTogetherUnderTheRest() {
        TestProject project = TestGame.spray("mote").owner();
        project.emitter(1)
                .burst(1)
                .with(
                        "renderConfiguration: {renderType: 'Billboard', configurationData: {facing: 'Flat', decalDepth: 1}}");
        ParticleSystem system = TestGame.library(project).newSystem();
        IntStream.range(0, 40).forEach(i -> system.play("0").moveTo(0, 0, -i));
        TestGame.run(system, 5);

        assertThat(frame(builder(true, true), system))
                .filteredOn(DrawCall.class::isInstance)
                .map(call -> ((DrawCall) call).instanceCount)
                .containsExactly(40, system.particleCount() - 40);
    }

    @Test
    void aGpuEmitterRunsOnTheCpuAndThatIsReported() {
        ParticleSystem system = playing("simulation: 'Stateless'");
        DrawListBuilder builder = builder(true, true);
        builder.prepare(system);

        assertThat(frame(builder, system))
                .singleElement()
                .extracting("instanceCount")
                .isEqualTo(10);
        assertThat(builder.fallbacks()).singleElement().asString().contains("runs on the CPU");
    }

    @Test
    void whatIsNoLongerDrawnIsReleasedOnce() {
        ParticleSystem system = playing("shading: {softness: 1}");
        DrawListBuilder builder = builder(true, true);
        Resource depth = ((Command.Copy) frame(builder, system).getFirst()).to();
        system.reset();

        assertThat(IntStream.range(0, 1300)
                        .mapToObj(_ -> frame(builder, system))
                        .flatMap(List::stream))
                .containsExactly(new Command.Release(depth));
    }
}
