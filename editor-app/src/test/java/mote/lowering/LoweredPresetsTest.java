package mote.lowering;

import java.util.HashMap;
import mote.host.Host;
import java.util.Map;
import java.nio.file.Path;
import mote.preset.Presets;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mote.catalog.Catalog;
import mote.format.ProjectFormat;
import mote.format.ProjectSource;
import mote.lowering.Lowered;
import mote.lowering.Lowering;
import mote.lowering.verdict.Fidelity;
import mote.lowering.verdict.LossGroup;
import mote.problem.Player;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.spi.Rgba;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LoweredPresetsTest {
    private static final Schema SCHEMA = Catalog.builtIn();
    private static final ProjectFormat FORMAT = new ProjectFormat(SCHEMA);
    /** Seconds of each loop that are rehearsed. */
    private static final float REHEARSED = 2;
    /** The brightness above which Confetti draws a flare. */
    private static final float FLARES = 2;

    /** Those, and only those, that lose a feature outright. */
    private static final Set<String> LOSING = Set.of("flock", "lightning", "portal", "sword-slash");

    private static final Host SERVICES = Host.load("");
 private static final Map<String, Lowered> LOWERED = new HashMap<>();

 static List<String> names() {
        return Presets.names();
    }

    @ParameterizedTest
    @MethodSource("names")
    void loadsAndPlaysInConfettiWithoutAFlare(String name) throws Exception {
        Lowered lowered = lower(name);
        String text = FORMAT.writeFor(Player.CONFETTI, lowered.project());
        ProjectSource reread = FORMAT.read(name, text.getBytes(StandardCharsets.UTF_8));
        List<Node> nodes = new ArrayList<>();
        SCHEMA.root(reread.project()).walk(nodes::add);

        assertThat(StrictReader.faultsOf(text)).isEmpty();
        assertThat(dropsSomething(name))
                .as("something is dropped")
                .isEqualTo(LOSING.contains(name));
        assertThat(lowered.losses()).noneMatch(loss -> loss.fidelity() == Fidelity.VISIBLY_WRONG);
        assertThat(LossGroup.of(lowered.losses())).hasSizeLessThanOrEqualTo(13);
        assertThat(reread.problems()).isEmpty();
        assertThat(new Validator(SCHEMA).checkFor(Player.CONFETTI, lowered.cutShort(REHEARSED), lowered.assets()))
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
        return lower(name).losses().stream().anyMatch(loss -> loss.fidelity() == Fidelity.DROPPED);
    }

    private static Lowered lower(String name) {
        return LOWERED.computeIfAbsent(name, _ -> {
            Project project = assertDoesNotThrow(() -> SERVICES.preset(name)).project();
            return Lowering.toConfetti(SCHEMA, project, SERVICES.newAssetLoader().load(project, Path.of("")));
        });
    }

    /** All but the names. */
    private static List<List<Object>> valuesOf(Project project) {
        return ValueType.Struct.of(Library.class).fields().stream()
                .flatMap(list -> project.assets().list(list.key()).stream())
                .map(asset -> List.of(asset.id(), asset.value()))
                .toList();
    }
}
