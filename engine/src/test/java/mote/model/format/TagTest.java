package mote.model.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import mote.base.json.JsonPath;
import mote.base.problem.Problem;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.StablePath;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.project.Asset;
import mote.model.project.Project;
import mote.model.project.Spawner;
import mote.module.catalog.ModuleCatalog;
import mote.module.generator.Constant;
import mote.spi.Vec3;
import mote.testing.Fixtures;
import mote.testing.RandomProjects;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;

/** Ids of list entries and disabled parts, in files and through edits. */
class TagTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();
    private static final String EMITTER = "assets/particleEmitterDescriptors/0";

    @Test
    void anyOptionalPartCanBeDisabledAndAnyEntryCanHaveAnId() {
        for (long seed = 0; seed < 8; seed++) {
            Project project = RandomProjects.project(seed);
            List<Node> nodes = new ArrayList<>();
            SCHEMA.root(project).walk(nodes::add);
            SplittableRandom random = new SplittableRandom(seed);
            for (Node node : nodes) {
                boolean isPart = node.type() instanceof ValueType.Maybe && node.value() != null;
                if ((isPart || (node.isListEntry() && !(node.value() instanceof Asset<?>))) && random.nextBoolean()) {
                    Node now = SCHEMA.root(project)
                            .includingDisabled()
                            .find(node.address())
                            .orElseThrow();
                    project = isPart
                            ? now.withEnabled(false, Project.class)
                            : now.withEntryId(random.nextInt(), Project.class);
                }
            }

            ParsedProject saved = Fixtures.read(Fixtures.FORMAT.write(project));

            assertThat(saved.problems()).isEmpty();
            assertThat(saved.project()).isEqualTo(project);
        }
    }

    @Test
    void aDisabledShapeLeavesThePositionInUse() {
        Spawner spawner =
                Fixtures.project("""
            {assets: {particleSpawners: [{id: 0, spawnShape: {enabled: false, type: 'SphereVolume'},
              positionAttributeGenerator: {type: 'Constant', value: [1, 2, 3]}}]}}""").assets().particleSpawners().getFirst().value();

        assertThat(spawner.spawnShape()).isNull();
        assertThat(spawner.positionAttributeGenerator()).isEqualTo(new Constant<>(new Vec3(1, 2, 3)));
    }

    @Test
    void aDisabledPartIsCheckedLikeAnUnusedAsset() {
        ParsedProject damaged =
                Fixtures.read("{\"mote\": 2, \"assets\": {}, \"camera\": {\"enabled\": false, \"eye\": 1}}");
        Project dangling = emitter("ribbonConfiguration: {enabled: false, particleLinkerId: 4, ribbonGeneratorId: 4}");

        assertThat(damaged.isDamaged()).isTrue();
        assertThat(new Validator(SCHEMA).check(dangling, LoadedAssets.NONE))
                .filteredOn(problem -> problem.address().steps().contains("ribbonConfiguration"))
                .map(Problem::level)
                .containsExactly(Problem.Level.WARNING, Problem.Level.WARNING);
    }

    @Test
    void anIdStaysWithItsEntryWhenTheWholeValueIsReplaced() {
        Project project = emitter("speedOverLife: {keys: [{time: 0}, {id: 7, time: 0.5}, {time: 1}]}");

        assertThat(timeOfKey7(project, "{time: 0}, {time: 0.2}, {time: 0.5}, {time: 1}"))
                .contains(0.5f);
        assertThat(timeOfKey7(project, "{time: 0.5}, {time: 1}")).contains(0.5f);
        assertThat(timeOfKey7(project, "{time: 0}, {time: 1}, {time: 1.5}")).contains(1.5f);
        assertThat(timeOfKey7(project, "{time: 0}, {time: 1}")).isEmpty();
    }

    @Test
    void equalEntriesAreToldApart() {
        Project project = emitter("speedOverLife: {keys: [{id: 7}, {}]}");
        Node keys = find(project, EMITTER + "/speedOverLife/keys");

        assertThat(find(
                                keys.rearrange(Collections::reverse, Project.class),
                                keys.address().toString())
                        .children())
                .map(Node::entryId)
                .containsExactly(Optional.empty(), Optional.of(7));
        assertThat(keys.rearrange(List::removeFirst, Project.class)).isEqualTo(emitter("speedOverLife: {keys: [{}]}"));
    }

    private static Optional<Object> timeOfKey7(Project project, String keys) {
        Project edited = Fixtures.with(project, "particleEmitterDescriptors/0/speedOverLife", "{keys: [" + keys + "]}");
        return StablePath.resolve(find(edited, EMITTER), "speedOverLife/keys/#7/time")
                .map(Node::value);
    }

    private static Project emitter(String keys) {
        return Fixtures.project("""
            {assets: {particleSpawners: [{id: 0}], emissionPatterns: [{id: 0, type: 'SingleBurst'}],
              particleEffectDescriptors: [{id: 0, emitterSpawnContexts: [{emitterDescriptorId: 0}]}],
              particleEmitterDescriptors: [{id: 0, dialect: 'mote', particleSpawnerId: 0, emissionPatternId: 0, %s}]}}""".formatted(keys));
    }

    private static Node find(Project project, String path) {
        return SCHEMA.root(project).find(JsonPath.parse(path)).orElseThrow();
    }
}
