package mote.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.catalog.Catalog;
import mote.editor.edit.Additions;
import mote.editor.edit.Arrangement;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Dialects;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.editor.edit.References;
import mote.editor.edit.Starter;
import mote.format.ProjectFormat;
import mote.format.UnreadableException;
import mote.project.Asset;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.spi.ForceField;
import org.junit.jupiter.api.Test;

class RowLayoutTest {
    private static final Schema SCHEMA = Catalog.builtIn();

    @Test
    void anEmitterIsAStackInTheOrderThatItsParticlesMeetIt() {
        assertThat(rowsOf(Starter.project(), AssetKey.emitter(0)))
                .extracting(Row::label)
                .containsExactly(
                        "Emitter",
                        "Launch",
                        "Emission",
                        "Spawn",
                        "Forces",
                        "Colliders",
                        "Motion",
                        "Appearance",
                        "Render",
                        "Trail",
                        "Ribbons",
                        "Triggers");
    }

    @Test
    void whatMeansNothingInADialectIsLeftOut() {
        Draft confetti = new Draft(SCHEMA, Starter.project());
        confetti.set(AssetKey.emitter(0), "dialect", Dialect.CONFETTI);

        assertThat(paths(rowsOf(Starter.project(), AssetKey.emitter(0))))
                .contains("Launch/Loop")
                .doesNotContain("Emitter/Pool");
        assertThat(paths(rowsOf(confetti.project(), AssetKey.emitter(0))))
                .contains("Emitter/Pool", "Emitter/Dialect")
                .doesNotContain("Launch/Loop", "Colliders");
    }

    @Test
    void emittersEditedTogetherShowTheModulesThatAllHaveWhereverEachHasThem() {
        Draft draft = new Draft(SCHEMA, Starter.project());
        AssetKey other = new Arrangement(draft).addEmitter(AssetKey.effect(0)).asset();
        addForces(draft, AssetKey.emitter(0), "Vortex", "Drag");
        addForces(draft, other, "Drag", "Wind");

        Row forces = rowsOf(draft.project(), AssetKey.emitter(0), other).get(4);
        assertThat(forces.children()).extracting(Row::label).containsExactly("Drag");
        assertThat(forces.children().getFirst().asset().nodes()).hasSize(2);
    }

    @Test
    void aMissingAssetAndAMissingPluginEachKeepARowFromWhichToReplaceThem() throws UnreadableException {
        String file = """
            {"mote": 1, "assets": {
              "forceFields": [{"id": 1, "type": "acme:Gust", "power": 3}],
              "particleEmitterDescriptors": [{"id": 0, "particleSpawnerId": 7, "emissionPatternId": 7, "forceFieldIds": [1, 2]}]}}
            """;
        Project project = new ProjectFormat(SCHEMA)
                .read("test", file.getBytes(StandardCharsets.UTF_8))
                .project();
        List<Row> forces = rowsOf(project, AssetKey.emitter(0)).stream()
                .filter(row -> row.label().equals("Forces"))
                .findFirst()
                .orElseThrow()
                .children();

        assertThat(forces).extracting(Row::label).containsExactly("acme:Gust (not installed)", "Missing force");
        assertThat(forces.getFirst().module()).isNotNull();
        assertThat(forces.getLast().value()).isNotNull();
    }

    @Test
    void everyRowOfEveryConfettiCaseHasAPathOfItsOwn() throws Exception {
        try (Stream<Path> files =
                Files.list(Path.of(getClass().getResource("/confetti").toURI()))) {
            List<Path> cases = files.filter(file -> file.toString().matches(".*(?<!index|\\.trace)\\.json"))
                    .toList();
            assertThat(cases).isNotEmpty();
            for (Path file : cases) {
                Project project = new ProjectFormat(SCHEMA).read(file).project();
                for (Asset<Emitter> emitter : project.assets().particleEmitterDescriptors()) {
                    assertThat(paths(rowsOf(project, AssetKey.emitter(emitter.id()))))
                            .as(file.toString())
                            .doesNotHaveDuplicates();
                }
            }
        }
    }

    private static void addForces(Draft draft, AssetKey emitter, String... types) {
        for (String type : types) {
            new Additions(draft)
                    .addModule(
                            draft.node(emitter)
                                    .child("forceFieldIds")
                                    .orElseThrow()
                                    .address(),
                            SCHEMA.variantNamed(new ValueType.Family(ForceField.class, null), type)
                                    .orElseThrow());
        }
    }

    private static List<String> paths(List<Row> rows) {
        return rows.stream().flatMap(Row::withDescendants).map(Row::path).toList();
    }

    private static List<Row> rowsOf(Project project, AssetKey... emitters) {
        Node root = SCHEMA.root(project);
        return new RowLayout(root, Dialects.of(List.of(emitters), project), new ValueEditors()::editsWhole)
                .ofAssets(
                        Library.EMITTERS,
                        new Bundle(Stream.of(emitters)
                                .map(emitter -> emitter.nodeIn(root).orElseThrow())
                                .toList()),
                        Stream.of(emitters)
                                .flatMap(emitter -> Pick.of(emitter).launch(root, References.of(root)).stream())
                                .toList());
    }
}
