package mote.gl.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import mote.base.cache.TableCache;
import mote.gl.render.FrameSettings;
import mote.gl.render.ViewBackground;
import mote.model.asset.RgbaImage;
import mote.model.project.PostProcessing;
import mote.render.build.ElementListBuilder;
import mote.render.element.ElementList;
import mote.render.element.Viewpoint;
import mote.simulation.EffectInstance;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.TestProject;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an effect instance's position, rotation and scale do to its picture, wherever it is simulated. */
class PlacementRenderingTest extends CpuGpuComparison {
    /** A pixel is a tenth of a metre. */
    private static final int SIDE = 80;

    private static final Viewpoint FRONT = Viewpoint.facing(Vec3.ZERO, 8);

    @ParameterizedTest
    @CsvSource({
        "Cpu, World, Flat, null", "Cpu, Local, Axis, null", "Cpu, World, Axis, 0", "Cpu, Local, Flat, 0",
        "Gpu, World, Flat, null", "Gpu, Local, Axis, null", "Stateless, World, Axis, null",
                "Stateless, Local, Flat, null"
    })
    void aSpritesAxisTurnsWithItsEmitter(String mode, String space, String facing, String material) {
        TestProject rig = emitter(new TestProject(), 0, mode)
                .initial("scale", "[2, 4, 1]")
                .with(
                        "space: '%s', shading: {materialId: %s}, renderConfiguration: {renderType: 'Billboard', configurationData: {facing: '%s'}}"
                                .formatted(space, material, facing))
                .owner()
                .asset("materials", "flipAcross: true");
        Simulation simulation = idle(rig);
        EffectInstance effect = simulation.play(0, 0);
        boolean flat = facing.equals("Flat");
        float half = (float) Math.sqrt(0.5);
        effect.settings.destination.turnTo(flat ? half : 0, 0, flat ? 0 : half, half);
        int[] turned = flat ? new int[] {20, 40} : new int[] {40, 20};
        assertThat(litSize(render(Fixtures.run(simulation, 2)))).containsExactly(turned);

        effect.settings.destination.turnTo(0, 0, 0, 1);
        int[] unturned = flat ? new int[] {0, 0} : new int[] {20, 40};
        assertThat(litSize(render(Fixtures.run(simulation, 2))))
                .containsExactly(space.equals("Local") ? unturned : turned);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cpu", "Gpu", "Stateless"})
    void aMirroredMeshShowsItsOutside(String mode) {
        RgbaImage plain = dome(mode, "[3, 3, 3]");
        RgbaImage mirrored = dome(mode, "[-3, 3, 3]");

        assertThat(litSize(plain)[0]).isGreaterThan(20);
        assertThat(IntStream.range(0, SIDE * SIDE)
                        .filter(at -> Math.abs(plain.channel(at % SIDE, at / SIDE, 1)
                                        - mirrored.channel(at % SIDE, at / SIDE, 1))
                                > 3)
                        .count())
                .isLessThan(5);
    }

    @ParameterizedTest
    @CsvSource({"Cpu, Cpu", "Gpu, Cpu", "Cpu, Stateless"})
    void instancesAreDrawnBackToFrontWithTheirLayersInOrder(String lower, String upper) {
        TestProject rig = new TestProject();
        emitter(rig, 0, lower).initial("scale", "[2, 2, 2]").initial("color", "[1, 0, 0, 1]");
        emitter(rig, 1, upper).initial("scale", "[0.5, 0.5, 0.5]").initial("color", "[0, 1, 0, 1]");
        Simulation simulation = idle(rig);
        simulation.play(0, 0);
        simulation.play(0, 0).settings.destination.moveTo(0.6f, 0, -5);
        simulation.play(0, 0).settings.destination.moveTo(3, 0, -9);
        RgbaImage image = render(Fixtures.run(simulation, 2));

        // The near instance's upper layer; its lower one, over the next instance's upper; the farthest's upper.
        assertThat(IntStream.of(40, 46, 70).map(x -> image.channel(x, 40, 1))).containsExactly(255, 0, 255);
    }

    private static TestProject.EmitterBuilder emitter(TestProject rig, int id, String mode) {
        return rig.emitter(id).with("simulation: '" + mode + "'");
    }

    private Simulation idle(TestProject rig) {
        Simulation simulation = new Simulation(
                rig.project(),
                rig.assets(),
                WorkerPool.SINGLE_THREADED,
                new TableCache(),
                renderer.gpuSimulator().capabilities());
        assertThat(simulation.fallbacks()).isEmpty();
        return simulation;
    }

    private RgbaImage dome(String mode, String scale) {
        TestProject rig = emitter(new TestProject(), 0, mode)
                .initial("scale", scale)
                .with(
                        "shading: {blend: 'Opaque'}, renderConfiguration: {renderType: 'ParametricMesh', configurationData: {form: {type: 'Dome'}, lit: true, twoSided: false}}")
                .owner();
        Simulation simulation = idle(rig);
        simulation.play(0, 0);
        return render(Fixtures.run(simulation, 2));
    }

    private RgbaImage render(Simulation simulation) {
        ElementList list = new ElementList();
        new ElementListBuilder(simulation).fill(list, FRONT, _ -> true);

        return renderer.renderImage(
                list, new FrameSettings(SIDE, SIDE, 1, FRONT, PostProcessing.PLAIN, ViewBackground.BLACK));
    }

    /** Returns how many columns and how many rows have a lit pixel. */
    private static int[] litSize(RgbaImage image) {
        int[] lit = IntStream.range(0, SIDE * SIDE)
                .filter(at -> image.channel(at % SIDE, at / SIDE, 1) > 0)
                .toArray();
        return new int[] {
            (int) IntStream.of(lit).map(at -> at % SIDE).distinct().count(),
            (int) IntStream.of(lit).map(at -> at / SIDE).distinct().count()
        };
    }
}
