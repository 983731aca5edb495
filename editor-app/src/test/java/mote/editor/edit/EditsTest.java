package mote.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.editor.document.Document;
import mote.editor.document.Gesture;
import mote.editor.document.Origin;
import mote.host.Host;
import mote.json.Address;
import mote.particle.Crew;
import mote.problem.Player;
import mote.problem.Severity;
import mote.project.Binding;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.project.SpriteSheet;
import mote.schema.Field;
import mote.schema.ValueType;
import mote.schema.Variant;
import mote.simulation.Simulation;
import mote.spi.Generator;
import mote.validation.Validator;
import org.junit.jupiter.api.Test;

class EditsTest {
    private static final AssetKey EFFECT = AssetKey.effect(0);
    private static final AssetKey EMITTER = AssetKey.emitter(0);

    private final Document document = new Document(Catalog.builtIn());

    @Test
    void deletingAnEmitterTakesItsChildrenAndPartsAndLeavesWhatOthersUse() {
        Project before = document.project();
        Pick added = make(draft -> new Arrangement(draft).addEmitter(EFFECT));
        make(draft -> new Arrangement(draft)
                .addChild(added.asset(), Arrangement.triggers().get(1)));
        assertThat(document.project().assets().images()).hasSize(1);

        document.edit("Delete", draft -> new Arrangement(draft).delete(List.of(added)));
        assertThat(document.project()).isEqualTo(before);
    }

    @Test
    void aGrandchildRaisesTheDepthLimitSoThatItFires() {
        Field onDeath = Arrangement.triggers().get(1);
        Pick child = make(draft -> new Arrangement(draft).addChild(EMITTER, onDeath));
        Pick grandchild = make(draft -> new Arrangement(draft).addChild(child.asset(), onDeath));

        Simulation simulation = new Simulation(document.project(), Assets.NONE, Crew.SOLO);
        simulation.play(0, 0);
        IntStream.range(0, 180).forEach(_ -> simulation.step());
        assertThat(simulation.particlesByEmitter())
                .containsKey(grandchild.asset().id());
    }

    @Test
    void aCopySharesNoPartWithItsOriginalAndGetsANameOfItsOwn() {
        Pick copy = make(draft -> new Copying(draft.project(), draft, () -> EFFECT)
                .of(List.of(Pick.of(EMITTER)))
                .getFirst());

        assertThat(document.titleOf(copy.asset())).isEqualTo("Emitter 2");
        assertThat(document.references().used())
                .filteredOn(AssetKey::isPart)
                .allMatch(part -> document.references().to(part).size() == 1);
    }

    @Test
    void movingPutsALaunchInTheGapThatWasPointedAt() {
        Pick second = make(draft -> new Arrangement(draft).addEmitter(EFFECT));
        Pick third = make(draft -> new Arrangement(draft).addEmitter(EFFECT));
        make(draft -> new Arrangement(draft).move(Pick.of(EMITTER), EFFECT, 2));

        assertThat(((Effect) EFFECT.in(document.project()).orElseThrow().value()).emitterSpawnContexts())
                .extracting(Launch::emitterDescriptorId)
                .containsExactly(second.asset().id(), 0, third.asset().id());
    }

    @Test
    void aConstantThatBecomesARandomRangeStartsAtItsValue() {
        Address lifetime = Address.parse("assets/particleSpawners/0/lifetimeAttributeGenerator");
        Variant random = document.schema()
                .variantNamed(new ValueType.Family(Generator.class, Float.class), "Random")
                .orElseThrow();
        document.edit("Randomise", draft -> new Additions(draft).switchType(lifetime, random));

        assertThat(valueAt(lifetime.then("minimum"))).isEqualTo(2f);
        assertThat(valueAt(lifetime.then("maximum"))).isEqualTo(2f);

        document.edit("Change", draft -> draft.set(lifetime.then("maximum"), 9f));
        document.edit("Reset", draft -> new Additions(draft).reset(lifetime.then("maximum")));
        assertThat(valueAt(lifetime.then("maximum"))).isEqualTo(2f);
    }

    @Test
    void aBindingFollowsItsParameterThroughARenameAndGoesWithIt() {
        Address rate = Address.parse("assets/emissionPatterns/0/rate");
        document.edit(
                "Bind",
                draft -> Following.bind(
                        draft,
                        draft.node(rate).address(),
                        Following.addParameter(draft, "power", 1f),
                        Binding.Mode.MULTIPLY));
        document.edit("Rename", draft -> draft.set(Address.parse("parameters/0/name"), "heat"));
        assertThat(document.project().assets().emissionPatterns().getFirst().bindings())
                .containsExactly(new Binding("rate", "heat", Binding.Mode.MULTIPLY));

        document.edit("Remove", draft -> draft.removeElement(Address.parse("parameters/0")));
        assertThat(document.project().assets().emissionPatterns().getFirst().bindings())
                .isEmpty();
    }

    @Test
    void aSpriteGivenToAConfettiEmitterIsOneThatConfettiCanLoad() throws Exception {
        Host host = Host.load("");
        try (InputStream in = getClass().getResourceAsStream("/mote/editor/fountain.json")) {
            document.open(
                    host.format().read("fountain", in.readAllBytes()).project(),
                    Assets.NONE,
                    Origin.unsaved("fountain"));
        }
        document.edit(
                "Sprite",
                draft -> new Additions(draft)
                        .switchOn(draft.node(
                                        Address.parse(
                                                "assets/particleEmitterDescriptors/0/renderConfiguration/configurationData/spriteSheetId"))
                                .address()));
        document.edit("Smoke", draft -> {
            draft.set(
                    new AssetKey(
                            Library.SPRITE_SHEETS,
                            draft.project()
                                    .assets()
                                    .spriteSheetDescriptors()
                                    .getFirst()
                                    .id()),
                    "imageId",
                    new Additions(draft).file(Library.IMAGES, "builtin:debris").id());
            draft.tidy();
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
        assertThat(new Validator(host.schema())
                        .check(project, host.newAssetLoader().load(project, Path.of(""))))
                .noneMatch(problem -> problem.severity(Player.CONFETTI) == Severity.ERROR);
    }

    private Object valueAt(Address address) {
        return document.root().find(address).orElseThrow().value();
    }

    private Pick make(Function<Draft, Pick> edit) {
        List<Pick> made = new ArrayList<>();
        document.edit("Make", draft -> made.add(edit.apply(draft)));
        return made.getFirst();
    }

    @Test
    void twoBranchesThatMakeTheSameEditChooseDifferentIds() {
        List<Set<AssetKey>> branches = new ArrayList<>();
        for (Document branch : List.of(document, new Document(Catalog.builtIn()))) {
            Set<AssetKey> before = branch.references().used();
            branch.edit("Add", draft -> new Arrangement(draft).addEmitter(AssetKey.effect(0)));
            branches.add(branch.references().used().stream()
                    .filter(asset -> !before.contains(asset))
                    .collect(Collectors.toSet()));
        }

        assertThat(branches.getFirst()).isNotEmpty().doesNotContainAnyElementsOf(branches.getLast());
    }

    @Test
    void whatAGestureAddsKeepsItsIdFromOneUpdateToTheNext() {
        Gesture drag = document.begin("Drag a copy");
        drag.update(draft -> new Arrangement(draft).addEmitter(AssetKey.effect(0)));
        Project first = document.project();

        drag.update(draft -> new Arrangement(draft).addEmitter(AssetKey.effect(0)));

        assertThat(document.project()).isEqualTo(first);
    }

    @Test
    void anUnsavedProjectStartsInTheUsersOwnFolder() {
        assertThat(Origin.unsaved("Untitled").folder()).startsWithRaw(Path.of(System.getProperty("user.home")));
    }
}
