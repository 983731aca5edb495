package mote.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DialectPropertyFilter;
import mote.editor.model.edit.HierarchyEdits;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.ProjectTemplates;
import mote.editor.model.edit.ReferenceIndex;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.ProjectFormat;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.Dialect;
import mote.model.project.Emitter;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;
import mote.module.catalog.ModuleCatalog;
import mote.spi.ForceField;
import org.junit.jupiter.api.Test;

class RowTreeBuilderTest {
    private static final Schema SCHEMA = ModuleCatalog.builtIn();

    @Test
    void anEmitterIsAStackInTheOrderThatItsParticlesMeetIt() {
        assertThat(rowsOf(ProjectTemplates.project(), AssetKey.emitter(0)))
                .extracting(InspectorRow::label)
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
        ProjectDraft confetti = new ProjectDraft(SCHEMA, ProjectTemplates.project());
        confetti.set(AssetKey.emitter(0), "dialect", Dialect.CONFETTI);

        assertThat(paths(rowsOf(ProjectTemplates.project(), AssetKey.emitter(0))))
                .contains("Launch/Loop")
                .doesNotContain("Emitter/Pool");
        assertThat(paths(rowsOf(confetti.project(), AssetKey.emitter(0))))
                .contains("Emitter/Pool", "Emitter/Dialect")
                .doesNotContain("Launch/Loop", "Colliders");
    }

    @Test
    void aLaunchShowsOnlyTheTimingThatItsPhaseReads() {
        ProjectDraft draft = new ProjectDraft(SCHEMA, ProjectTemplates.project());
        String startOn = "emitterSpawnContexts/0/timeRange/startOn";
        assertThat(paths(rowsOf(draft.project(), AssetKey.emitter(0))))
                .contains("Launch/Start on")
                .doesNotContain("Launch/Trigger name", "Emitter/Max detail level");
        draft.set(AssetKey.effect(0), startOn, EmitterLaunch.StartOn.TRIGGER);
        assertThat(paths(rowsOf(draft.project(), AssetKey.emitter(0)))).contains("Launch/Trigger name", "Launch/Loop");
        draft.set(AssetKey.effect(0), startOn, EmitterLaunch.StartOn.STOP);
        assertThat(paths(rowsOf(draft.project(), AssetKey.emitter(0))))
                .doesNotContain("Launch/Trigger name", "Launch/Loop", "Launch/Until stopped");
    }

    @Test
    void emittersEditedTogetherShowTheModulesThatAllHaveWhereverEachHasThem() {
        ProjectDraft draft = new ProjectDraft(SCHEMA, ProjectTemplates.project());
        AssetKey other =
                new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)).asset();
        addForces(draft, AssetKey.emitter(0), "Vortex", "Drag");
        addForces(draft, other, "Drag", "Wind");

        InspectorRow forces =
                rowsOf(draft.project(), AssetKey.emitter(0), other).get(4);
        assertThat(forces.children()).extracting(InspectorRow::label).containsExactly("Drag");
        assertThat(forces.children().getFirst().asset().nodes()).hasSize(2);
    }

    @Test
    void aMissingAssetAndAMissingPluginEachKeepARowFromWhichToReplaceThem() throws UnreadableProjectException {
        String file = """
            {"mote": 1, "assets": {
              "forceFields": [{"id": 1, "type": "acme:Gust", "power": 3}],
              "particleEmitterDescriptors": [{"id": 0, "particleSpawnerId": 7, "emissionPatternId": 7, "forceFieldIds": [1, 2]}]}}
            """;
        Project project = new ProjectFormat(SCHEMA)
                .read("test", file.getBytes(StandardCharsets.UTF_8))
                .project();
        List<InspectorRow> forces = rowsOf(project, AssetKey.emitter(0)).stream()
                .filter(row -> row.label().equals("Forces"))
                .findFirst()
                .orElseThrow()
                .children();

        assertThat(forces)
                .extracting(InspectorRow::label)
                .containsExactly("acme:Gust (not installed)", "Missing force");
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

    private static void addForces(ProjectDraft draft, AssetKey emitter, String... types) {
        for (String type : types) {
            new AssetCreator(draft)
                    .addModule(
                            draft.node(emitter)
                                    .child("forceFieldIds")
                                    .orElseThrow()
                                    .address(),
                            SCHEMA.variantNamed(new ValueType.Family(ForceField.class, null), type)
                                    .orElseThrow());
        }
    }

    private static List<String> paths(List<InspectorRow> rows) {
        return rows.stream()
                .flatMap(InspectorRow::withDescendants)
                .map(InspectorRow::path)
                .toList();
    }

    private static List<InspectorRow> rowsOf(Project project, AssetKey... emitters) {
        Node root = SCHEMA.root(project);
        return new RowTreeBuilder(
                        root, DialectPropertyFilter.of(List.of(emitters), project), new ValueEditors()::editsWhole)
                .ofAssets(
                        AssetLibrary.EMITTERS,
                        new MultiSelectionValue(Stream.of(emitters)
                                .map(emitter -> emitter.nodeIn(root).orElseThrow())
                                .toList()),
                        Stream.of(emitters)
                                .flatMap(emitter ->
                                        SelectedItem.of(emitter).launch(root, ReferenceIndex.of(root)).stream())
                                .toList());
    }
}
