package mote.editor.edit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import mote.asset.Assets;
import mote.catalog.Catalog;
import mote.json.Address;
import mote.project.Asset;
import mote.project.Effect;
import mote.project.Launch;
import mote.project.Library;
import mote.project.Project;
import mote.spi.Vec3;
import org.junit.jupiter.api.Test;

class CopyingTest {
    private static final AssetKey HOME = AssetKey.effect(0);

    private final Draft draft = new Draft(Catalog.builtIn(), Starter.project());

    @Test
    void anEffectThatIsMergedBringsItsMarkersGroupsAndInnerEffects() {
        Groups.join(draft, HOME, List.of(), "Arm");

        new Copying(choreographed(), draft, () -> HOME).merging(HOME);

        assertThat(home().markers()).extracting(Effect.Marker::name).containsExactly("thud");
        assertThat(Groups.namesIn(HOME, draft.project())).containsExactly("Arm", "Arm 2");
        assertThat(home().emitterSpawnContexts()).extracting(Launch::group).containsExactly("", "Arm 2");
        assertThat(draft.project().assets().particleEffectDescriptors())
                .extracting(Asset::name)
                .containsExactly("Effect", "Dust");
        assertThat(home().innerEffects()).extracting(Effect.Inner::effectId).containsExactly(lastEffect());
    }

    @Test
    void aGroupIsDoubledWithItsEmittersAndAnInnerEffectWithoutItsEffect() {
        draft.replace(choreographed());
        List<Pick> picks = new ArrayList<>(carriers());
        picks.addAll(Pick.ofFirstEffect(draft.schema(), draft.project()));

        new Copying(draft.project(), draft, () -> HOME).of(picks);

        assertThat(home().emitterSpawnContexts()).extracting(Launch::group).containsExactly("Arm", "Arm 2");
        assertThat(home().innerEffects())
                .extracting(Effect.Inner::effectId)
                .containsExactly(lastEffect(), lastEffect());
    }

    @Test
    void deletingCarriersLeavesWhatTheyCarried() {
        Project before = choreographed();
        draft.replace(before);

        new Arrangement(draft).delete(carriers());
        Upkeep.apply(before, draft, Assets.NONE);

        assertThat(carriers()).isEmpty();
        assertThat(home().emitterSpawnContexts()).extracting(Launch::group).containsExactly("");
        assertThat(draft.project().assets().particleEffectDescriptors()).hasSize(2);
    }

    @Test
    void theCopyOfANamedPartIsNumbered() {
        AssetKey sheet = new AssetKey(Library.SPRITE_SHEETS, 0);
        draft.set(sheet, "name", "Embers");

        new Copying(draft.project(), draft, () -> HOME).of(List.of(Pick.of(AssetKey.emitter(0))));
        new Additions(draft)
                .makeUnique(References.in(draft.node(AssetKey.emitter(0))).stream()
                        .filter(reference ->
                                AssetKey.referredToBy(reference).orElseThrow().equals(sheet))
                        .findFirst()
                        .orElseThrow()
                        .address());

        assertThat(draft.project().assets().spriteSheetDescriptors())
                .extracting(Asset::name)
                .containsExactly("Embers", "Embers 2", "Embers 3");
        assertThat(draft.project().assets().emissionPatterns())
                .extracting(Asset::name)
                .containsExactly("", "");
    }

    private Effect home() {
        return (Effect) HOME.in(draft.project()).orElseThrow().value();
    }

    private List<Pick> carriers() {
        return KeyTrack.carriersIn(draft.node(HOME)).stream()
                .map(carrier -> Pick.ofCarrier(carrier, draft.project()))
                .toList();
    }

    /** Its one emitter is in the group Arm, and it has a marker and the effect Dust inside it. */
    private static Project choreographed() {
        Draft made = new Draft(Catalog.builtIn(), Starter.project());
        Address effect = made.node(HOME).address();
        AssetKey dust = new Arrangement(made).addEffect().asset();
        made.set(dust, "name", "Dust");
        new Arrangement(made).placeInside(effect.then("innerEffects"), dust);
        Groups.join(made, HOME, List.of(effect.then("emitterSpawnContexts").then(0)), "Arm");
        made.append(effect.then("markers"), new Effect.Marker("thud", 1, Vec3.ZERO));
        return made.project();
    }

    private int lastEffect() {
        return draft.project().assets().particleEffectDescriptors().getLast().id();
    }
}
