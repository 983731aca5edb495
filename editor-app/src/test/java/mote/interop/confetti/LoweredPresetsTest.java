package mote.interop.confetti;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mote.app.AppServices;
import mote.base.problem.TargetRuntime;
import mote.interop.confetti.report.ExportFidelity;
import mote.interop.confetti.report.LossGroup;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.ParsedProject;
import mote.model.format.ProjectFormat;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.preset.Presets;
import mote.spi.Rgba;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoweredPresetsTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final ProjectFormat FORMAT = new ProjectFormat(SCHEMA);
    /** Seconds of each loop that the trial run plays. */
    private static final float TRIAL_SECONDS = 2;
    /** The brightness above which Confetti draws a flare. */
    private static final float FLARES = 2;

    /** Those, and only those, that lose a feature outright. */
    private static final Set<String> LOSING =
            Set.of("flock", "lightning", "portal", "sword-slash", "hit-spark", "pixel-coin");

    /** These take as long as ten others. */
    private static final Set<String> SLOW = Set.of("galaxy", "nebula");

    private static final AppServices SERVICES = AppServices.load("");
    private static final Map<String, LoweredProject> LOWERED = new HashMap<>();

    /** Those with material graphs are not for Confetti, and two of them stand for the rest. */
    static List<String> names() {
        return Presets.names().stream()
                .filter(name -> !SLOW.contains(name))
                .filter(name -> LOSING.contains(name)
                        || !new String(Presets.named(name).orElseThrow(), StandardCharsets.UTF_8).contains("\"wires\""))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void loadsAndPlaysInConfettiWithoutAFlare(String name) throws Exception {
        LoweredProject lowered = lower(name);
        String text = FORMAT.writeFor(TargetRuntime.CONFETTI, lowered.project());
        ParsedProject reread = FORMAT.read(name, text.getBytes(StandardCharsets.UTF_8));
        List<Node> nodes = new ArrayList<>();
        SCHEMA.root(reread.project()).walk(nodes::add);

        assertThat(StrictReader.faultsOf(text)).isEmpty();
        assertThat(dropsSomething(name)).as("something is dropped").isEqualTo(LOSING.contains(name));
        assertThat(lowered.losses()).noneMatch(loss -> loss.fidelity() == ExportFidelity.VISIBLY_WRONG);
        assertThat(LossGroup.of(lowered.losses())).hasSizeLessThanOrEqualTo(13);
        assertThat(reread.problems()).isEmpty();
        assertThat(new Validator(SCHEMA)
                        .checkFor(TargetRuntime.CONFETTI, lowered.truncated(TRIAL_SECONDS), lowered.assets()))
                .isEmpty();
        assertThat(valuesOf(reread.project()))
                .as("the preview plays what is exported")
                .isEqualTo(valuesOf(lowered.project()));
        assertThat(nodes)
                .map(Node::value)
                .filteredOn(Rgba.class::isInstance)
                .map(Rgba.class::cast)
                .allMatch(color -> Math.max(color.r(), Math.max(color.g(), color.b())) < FLARES);
    }

    @Test
    void atLeastTwelveExportWithNothingDropped() {
        assertThat(names()).filteredOn(name -> !dropsSomething(name)).hasSizeGreaterThanOrEqualTo(12);
    }

    @Test
    void theStrictReaderFindsWhatConfettiWouldRefuse() throws Exception {
        String text = new String(Presets.named("campfire").orElseThrow(), StandardCharsets.UTF_8)
                .replaceAll("\"poolId\": \\d+,", "")
                .replaceAll("\"direction\": \\{.*}", "\"direction\": [0, 1, 0]");

        assertThat(StrictReader.faultsOf(text))
                .contains(
                        " has mote",
                        "/assets/forceFields[] is an unknown Force.CurlNoise",
                        "/assets/forceFields[]/direction is not a vec3",
                        "/assets/particleEmitterDescriptors[] lacks poolId");
    }

    private static boolean dropsSomething(String name) {
        return lower(name).losses().stream().anyMatch(loss -> loss.fidelity() == ExportFidelity.DROPPED);
    }

    private static LoweredProject lower(String name) {
        return LOWERED.computeIfAbsent(name, _ -> {
            Project project = assertDoesNotThrow(() -> SERVICES.preset(name)).project();
            return ConfettiLowering.toConfetti(
                    SCHEMA, project, SERVICES.newAssetLoader().load(project, Path.of("")));
        });
    }

    /** All but the names. */
    private static List<List<Object>> valuesOf(Project project) {
        return ValueType.Struct.of(AssetLibrary.class).fields().stream()
                .flatMap(list -> project.assets().list(list.key()).stream())
                .map(asset -> List.of(asset.id(), asset.value()))
                .toList();
    }
}
