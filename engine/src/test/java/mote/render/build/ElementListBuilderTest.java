package mote.render.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.base.math.Vec2;
import mote.model.asset.RgbaImage;
import mote.model.project.AssetLibrary;
import mote.model.project.BillboardFacing;
import mote.model.project.BlendMode;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.Primitive;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import mote.render.element.Viewpoint;
import mote.simulation.Simulation;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ElementListBuilderTest {
    private static final Viewpoint FRONT = new Viewpoint(new Vec3(0, 0, 10), Vec3.ZERO, 45);

    @ParameterizedTest
    @CsvSource({"YoungestOnTop, 0 1 2", "OldestOnTop, 2 1 0", "NearestOnTop, 1 2 0"})
    void particlesAreSortedAsAsked(String sort, String order) {
        // Spawned in the order x = 0, 1, 2, at z = 1, −1, 0.
        TestProject.EmitterBuilder emitter = TestProject.singleEmitter()
                .emits("type: 'BurstList', bursts: [{time: 0, count: 1}, {time: 1, count: 1}, {time: 2, count: 1}]")
                .launched("timeRange: {duration: 2}")
                .initial("position", "{type: 'OverEmitterLife', to: [2, 0, 0]}")
                .initial(
                        "linearVelocity",
                        "{type: 'OverEmitterLife', to: [0, 0, 1], curve: {resolution: 3, keys: [{value: 1}, {time:"
                                + " 0.5, value: -1}, {time: 1}]}}")
                .with("shading: {sort: '" + sort + "'}");

        assertThat(Arrays.stream(attribute(build(emitter.owner(), 150), 0))
                        .mapToObj(x -> "" + Math.round(x))
                        .collect(Collectors.joining(" ")))
                .isEqualTo(order);
    }

    @Test
    void confettiComesFirstThenWhatIsOpaqueThenTheRestByDrawOrder() {
        TestProject rig = new TestProject();
        List<String> keys = List.of(
                "shading: {drawOrder: 1, blend: 'Multiply'}",
                "shading: {blend: 'Additive'}",
                "shading: {drawOrder: 5, blend: 'Opaque'}",
                "dialect: 'confetti'",
                "shading: {drawOrder: -1, blend: 'Premultiplied'}");
        for (int id = 0; id < keys.size(); id++) {
            rig.emitter(id).with(keys.get(id));
        }

        assertThat(build(rig, 1).runs())
                .extracting(run -> run.primitive().renderState().blend())
                .containsExactly(
                        BlendMode.ALPHA,
                        BlendMode.OPAQUE,
                        BlendMode.PREMULTIPLIED,
                        BlendMode.ADDITIVE,
                        BlendMode.MULTIPLY);
    }

    @Test
    void aSheetDividesItsImageAndPlaysFromSpawnAtItsRate() {
        ElementList list = build(
                withSheet("blendFrames: true, facing: 'Velocity', pivot: [0, -0.5]")
                        .launched("timeRange: {spawnTime: 0.3}")
                        .with("shading: {softness: 2}")
                        .owner(),
                18 + 45);
        Primitive.Sprites sprites = (Primitive.Sprites) list.runs().getFirst().primitive();

        assertThat(sprites.style())
                .isEqualTo(new SpriteStyle(
                        new SpriteStyle.Grid(4, 0.25f, 0.5f, 1),
                        BillboardFacing.VELOCITY,
                        new Vec3(0, 1, 0),
                        0.05f,
                        new Vec2(0, -0.5f),
                        true));
        assertThat(sprites.renderState().softness()).isEqualTo(2);
        assertThat(sprites.renderState().texture().sampling()).isEqualTo(TextureBinding.Sampling.SRGB_CLAMPED);
        // 7.5 frames into a loop of 6.
        assertThat(new float[] {
                    list.array()[Element.FRAME], list.array()[Element.NEXT_FRAME], list.array()[Element.FRAME_BLEND]
                })
                .containsExactly(new float[] {1, 2, 0.5f}, within(1e-3f));
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "25, 2", "59, 5"})
    void aSheetPlaysOnceOverALife(int steps, double frame) {
        assertThat(attribute(
                        build(
                                withSheet("frameOverLife: {keys: [{interpolation: 'Linear'}, {time: 1, value: 1}]}")
                                        .initial("lifetime", "1")
                                        .owner(),
                                steps),
                        Element.FRAME))
                .containsExactly(frame);
    }

    @Test
    void randomStartsCoverAllFramesEvenly() {
        double[] frames =
                attribute(build(withSheet("randomStartFrame: true").burst(6000).owner(), 1), Element.FRAME);

        for (int frame = 0; frame < 6; frame++) {
            double wanted = frame;
            assertThat(Arrays.stream(frames).filter(shown -> shown == wanted).count())
                    .isCloseTo(1000, within(110L));
        }
    }

    private static TestProject.EmitterBuilder withSheet(String keys) {
        return new TestProject()
                .image(new RgbaImage(8, 6, 4, new byte[8 * 6 * 4]))
                .asset(AssetLibrary.SPRITE_SHEETS, "imageId: 0, frameCount: 6, rowFrameCount: 4, animationSpeed: 10")
                .emitter(0)
                .with("renderConfiguration: {renderType: 'Billboard', configurationData: {spriteSheetId: 0, " + keys
                        + "}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"mote", "confetti"})
    void fillingAListMakesLittleGarbageHoweverManyBlocksThereAre(String dialect) {
        Simulation simulation =
                TestProject.singleEmitter().dialect(dialect).burst(40_000).after(2);
        ElementListBuilder builder = new ElementListBuilder(simulation);
        ElementList list = new ElementList();
        CameraView view = CameraView.of(FRONT);
        ThreadMXBean memory = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long least = Long.MAX_VALUE;
        for (int frame = 0; frame < 5; frame++) {
            long before = memory.getCurrentThreadAllocatedBytes();
            builder.fill(list, view, ElementListBuilder.ALL_LAYERS, _ -> true);
            least = Math.min(least, memory.getCurrentThreadAllocatedBytes() - before);
        }

        assertThat(list.size()).isEqualTo(40_000 * Element.STRIDE);
        assertThat(least).isLessThan(1000);
    }

    private static ElementList build(TestProject rig, int steps) {
        ElementList list = new ElementList();
        new ElementListBuilder(Fixtures.run(rig.play(), steps)).fill(list, FRONT, _ -> true);
        return list;
    }

    /** Returns one float of each sprite. */
    private static double[] attribute(ElementList list, int offset) {
        return IntStream.range(0, list.size() / Element.STRIDE)
                .mapToDouble(sprite -> list.array()[sprite * Element.STRIDE + offset])
                .toArray();
    }
}
