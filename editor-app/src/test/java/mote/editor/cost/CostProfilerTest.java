package mote.editor.cost;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import mote.app.AppServices;
import mote.app.EventSchedule;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.InstanceControls;
import mote.gl.context.NoContextException;
import mote.gl.context.OffscreenContext;
import mote.gl.render.OffscreenRenderer;
import mote.model.asset.LoadedAssets;
import mote.model.format.UnreadableProjectException;
import mote.model.project.DrawBudget;
import mote.model.project.Project;
import mote.preset.Presets;
import mote.render.element.Viewpoint;
import mote.spi.Vec3;
import mote.testing.TestProject;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CostProfilerTest {
    /** It sees 4 m from bottom to top at the origin. */
    private static final Viewpoint CAMERA = new Viewpoint(new Vec3(0, 0, 2), Vec3.ZERO, 90);

    private static final AppServices SERVICES = AppServices.load("");

    private final TestProject project = new TestProject();

    /** Adds an emitter of sprites that each fill a quarter of a 16:9 screen. */
    private TestProject.EmitterBuilder quarters(int id, int count, double lifetime, String timeRange) {
        return project.emitter(id)
                .burst(count)
                .initial("lifetime", String.valueOf(lifetime))
                .initial("scale", "[%s, 2, 2]".formatted(2.0 * 16 / 9))
                .launched("timeRange: {" + timeRange + "}");
    }

    private PeakCosts peaks() throws NoContextException {
        return peaksOf(project.project(), project.assets(), CAMERA);
    }

    private static PeakCosts peaksOf(Project played, LoadedAssets assets, Viewpoint camera) throws NoContextException {
        DesiredSimulationState target = new DesiredSimulationState(
                played,
                assets,
                0,
                Map.of(),
                false,
                1,
                new DesiredSimulationState.Seek(0, 0),
                null,
                new InstanceControls(EventSchedule.NONE, false, 0, null, Vec3.ZERO));
        try (var _ = OffscreenContext.open();
                OffscreenRenderer renderer = new OffscreenRenderer()) {
            CostProfiler profiler = new CostProfiler(target, camera, renderer);
            while (!profiler.isDone()) {
                profiler.step();
            }
            return profiler.peaks();
        }
    }

    @Test
    void aLateFlashBetweenTwoSamplesIsThePeak() throws NoContextException {
        quarters(0, 2, 5, "duration: 0.1");
        quarters(1, 6, 0.04, "spawnTime: 4.12, duration: 0.1");

        PeakCosts peaks = peaks();

        assertThat(peaks.isComplete()).isTrue();
        assertThat(peaks.emitters().get(0).overdraw()).isCloseTo(0.5, within(0.01));
        assertThat(peaks.emitters().get(1).overdraw()).isCloseTo(1.5, within(0.01));
        assertThat(peaks.shareOf(1, FrameCost::overdraw)).isCloseTo(0.75, within(0.01));
        assertThat(peaks.total().overdraw()).isCloseTo(2, within(0.01));
        assertThat(peaks.overdrawTime()).isBetween(4.12, 4.17);
        assertThat(peaks.total().particles()).isEqualTo(8);
        assertThat(peaks.emitters().values()).allMatch(cost -> cost.stepMillis() > 0 && cost.drawCalls() == 1);
    }

    @Test
    void anEndlessEffectIsTriggeredAndStopped() throws NoContextException {
        quarters(0, 1, 0.2, "duration: 0.5, loop: true");
        quarters(1, 4, 0.2, "duration: 0.1, startOn: 'Trigger', trigger: 'hit'");
        quarters(2, 12, 0.2, "duration: 0.1, startOn: 'Stop'");

        assertThat(peaks().emitters())
                .extractingFromEntries(
                        entry -> entry.getKey() + ": " + entry.getValue().particles())
                .containsExactlyInAnyOrder("0: 1", "1: 4", "2: 12");
    }

    @Test
    void aBudgetNamesEachFigureThatIsOverIt() {
        assertThat(new FrameCost(60, 0, 3, 2.5).budgetWarnings(new DrawBudget(2, 3, 50)))
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("2.50 screens of overdraw, and the budget is 2.00"),
                        warning -> assertThat(warning).contains("60 particles, and the budget is 50"));
    }

    /** A software renderer would take minutes over the others. */
    static List<Named<Project>> smallPresets() throws UnreadableProjectException {
        List<Named<Project>> small = new ArrayList<>();
        for (String name : Presets.names()) {
            Project preset = SERVICES.preset(name).project();
            if (preset.budget().particles() <= 2000) {
                small.add(Named.of(name, preset));
            }
        }
        return small;
    }

    @ParameterizedTest
    @MethodSource("smallPresets")
    void aPresetOpensWithinItsBudget(Project preset) throws NoContextException {
        PeakCosts peaks = peaksOf(preset, SERVICES.newAssetLoader().load(preset, Path.of("")), Viewpoint.of(preset));

        assertThat(peaks.total().budgetWarnings(preset.budget())).isEmpty();
    }
}
