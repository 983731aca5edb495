package mote.editor.model.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.app.AppServices;
import mote.base.json.JsonPath;
import mote.base.problem.Severity;
import mote.base.problem.TargetRuntime;
import mote.editor.model.document.Document;
import mote.editor.model.document.DocumentLocation;
import mote.editor.model.document.EditInProgress;
import mote.kernel.schema.Field;
import mote.kernel.schema.ModuleVariant;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadedAssets;
import mote.model.project.AssetLibrary;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.ParameterBinding;
import mote.model.project.Project;
import mote.model.project.SpriteSheet;
import mote.module.catalog.ModuleCatalog;
import mote.simulation.Simulation;
import mote.simulation.particle.WorkerPool;
import mote.spi.Generator;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey EMITTER = AssetKey.emitter(0);

    private final Document document = new Document(ModuleCatalog.builtIn());

    @Test
    void deletingAnEmitterTakesItsSubEmittersAndPartsAndLeavesWhatOthersUse() {
        Project before = document.project();
        SelectedItem added = make(draft -> new HierarchyEdits(draft).addEmitter(EFFECT));
        make(draft -> new HierarchyEdits(draft)
                .addSubEmitter(added.asset(), HierarchyEdits.triggers().get(1)));
        assertThat(document.project().assets().images()).hasSize(1);

        document.edit("Delete", draft -> new HierarchyEdits(draft).delete(List.of(added)));
        assertThat(document.project()).isEqualTo(before);
    }

    @Test
    void aGrandchildRaisesTheDepthLimitSoThatItFires() {
        Field onDeath = HierarchyEdits.triggers().get(1);
        SelectedItem child = make(draft -> new HierarchyEdits(draft).addSubEmitter(EMITTER, onDeath));
        SelectedItem grandchild = make(draft -> new HierarchyEdits(draft).addSubEmitter(child.asset(), onDeath));

        Simulation simulation = new Simulation(document.project(), LoadedAssets.NONE, WorkerPool.SINGLE_THREADED);
        simulation.play(0, 0);
        IntStream.range(0, 180).forEach(_ -> simulation.step());
        assertThat(simulation.contents().particlesByEmitter())
                .containsKey(grandchild.asset().id());
    }

    @Test
    void aCopySharesNoPartWithItsOriginalAndGetsANameOfItsOwn() {
        SelectedItem copy = make(draft -> new HierarchyCopier(draft.project(), draft, () -> EFFECT)
                .copy(List.of(SelectedItem.of(EMITTER)))
                .getFirst());

        assertThat(document.titleOf(copy.asset())).isEqualTo("Emitter 2");
        assertThat(document.references().used())
                .filteredOn(AssetKey::isPart)
                .allMatch(part -> document.references().to(part).size() == 1);
    }

    @Test
    void movingPutsALaunchInTheGapThatWasPointedAt() {
        SelectedItem second = make(draft -> new HierarchyEdits(draft).addEmitter(EFFECT));
        SelectedItem third = make(draft -> new HierarchyEdits(draft).addEmitter(EFFECT));
        make(draft -> new HierarchyEdits(draft).move(SelectedItem.of(EMITTER), EFFECT, 2));

        assertThat(((Effect) EFFECT.in(document.project()).orElseThrow().value()).emitterSpawnContexts())
                .extracting(EmitterLaunch::emitterDescriptorId)
                .containsExactly(second.asset().id(), 0, third.asset().id());
    }

    @Test
    void aConstantThatBecomesARandomRangeStartsAtItsValue() {
        JsonPath lifetime = JsonPath.parse("assets/particleSpawners/0/lifetimeAttributeGenerator");
        ModuleVariant random = document.schema()
                .variantNamed(new ValueType.Family(Generator.class, Float.class), "Random")
                .orElseThrow();
        document.edit("Randomise", draft -> new AssetCreator(draft).switchType(lifetime, random));

        assertThat(valueAt(lifetime.then("minimum"))).isEqualTo(2f);
        assertThat(valueAt(lifetime.then("maximum"))).isEqualTo(2f);

        document.edit("Change", draft -> draft.set(lifetime.then("maximum"), 9f));
        document.edit("Reset", draft -> new AssetCreator(draft).reset(lifetime.then("maximum")));
        assertThat(valueAt(lifetime.then("maximum"))).isEqualTo(2f);
    }

    @Test
    void aBindingFollowsItsParameterThroughARenameAndGoesWithIt() {
        JsonPath rate = JsonPath.parse("assets/emissionPatterns/0/rate");
        document.edit(
                "Bind",
                draft -> BindingEdits.bind(
                        draft,
                        draft.node(rate).address(),
                        BindingEdits.addParameter(draft, "power", 1f),
                        ParameterBinding.Mode.MULTIPLY));
        document.edit("Rename", draft -> draft.set(JsonPath.parse("parameters/0/name"), "heat"));
        assertThat(document.project().assets().emissionPatterns().getFirst().bindings())
                .containsExactly(new ParameterBinding("rate", "heat", ParameterBinding.Mode.MULTIPLY));

        document.edit("Remove", draft -> draft.removeElement(JsonPath.parse("parameters/0")));
        assertThat(document.project().assets().emissionPatterns().getFirst().bindings())
                .isEmpty();
    }

    @Test
    void aSpriteGivenToAConfettiEmitterIsOneThatConfettiCanLoad() throws Exception {
        AppServices services = AppServices.load("");
        try (InputStream in = getClass().getResourceAsStream("/mote/editor/fountain.json")) {
            document.open(
                    services.format().read("fountain", in.readAllBytes()).project(),
                    LoadedAssets.NONE,
                    DocumentLocation.unsaved("fountain"));
        }
        document.edit(
                "Sprite",
                draft -> new AssetCreator(draft)
                        .enableWithDefault(draft.node(
                                        JsonPath.parse(
                                                "assets/particleEmitterDescriptors/0/renderConfiguration/configurationData/spriteSheetId"))
                                .address()));
        document.edit("Smoke", draft -> {
            draft.set(
                    new AssetKey(
                            AssetLibrary.SPRITE_SHEETS,
                            draft.project()
                                    .assets()
                                    .spriteSheetDescriptors()
                                    .getFirst()
                                    .id()),
                    "imageId",
                    new AssetCreator(draft)
                            .file(AssetLibrary.IMAGES, "builtin:debris")
                            .id());
            draft.deleteOrphans();
        });

        Project project = document.project();
        assertThat(project.assets().spriteSheetDescriptors().getFirst().value())
                .extracting(
                        SpriteSheet::frameCount,
                        SpriteSheet::rowFrameCount,
                        SpriteSheet::frameWidth,
                        SpriteSheet::frameHeight)
                .containsExactly(8, 4, 128, 128);
        assertThat(project.billboardRendererImages().imageIds()).hasSize(1);
        assertThat(new Validator(services.schema())
                        .check(project, services.newAssetLoader().load(project, Path.of(""))))
                .noneMatch(problem -> problem.severity(TargetRuntime.CONFETTI) == Severity.ERROR);
    }

    private Object valueAt(JsonPath address) {
        return document.root().find(address).orElseThrow().value();
    }

    private SelectedItem make(Function<ProjectDraft, SelectedItem> edit) {
        List<SelectedItem> made = new ArrayList<>();
        document.edit("Make", draft -> made.add(edit.apply(draft)));
        return made.getFirst();
    }

    @Test
    void twoBranchesThatMakeTheSameEditChooseDifferentIds() {
        List<Set<AssetKey>> branches = new ArrayList<>();
        for (Document branch : List.of(document, new Document(ModuleCatalog.builtIn()))) {
            Set<AssetKey> before = branch.references().used();
            branch.edit("Add", draft -> new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)));
            branches.add(branch.references().used().stream()
                    .filter(asset -> !before.contains(asset))
                    .collect(Collectors.toSet()));
        }

        assertThat(branches.getFirst()).isNotEmpty().doesNotContainAnyElementsOf(branches.getLast());
    }

    @Test
    void whatAGestureAddsKeepsItsIdFromOneUpdateToTheNext() {
        EditInProgress drag = document.begin("Drag a copy");
        drag.update(draft -> new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)));
        Project first = document.project();

        drag.update(draft -> new HierarchyEdits(draft).addEmitter(AssetKey.effect(0)));

        assertThat(document.project()).isEqualTo(first);
    }

    @Test
    void anUnsavedProjectStartsInTheUsersOwnFolder() {
        assertThat(DocumentLocation.unsaved("Untitled").folder())
                .startsWithRaw(Path.of(System.getProperty("user.home")));
    }
}
