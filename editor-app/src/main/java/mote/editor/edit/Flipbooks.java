package mote.editor.edit;

import java.util.List;
import java.util.Objects;
import mote.json.Address;
import mote.preset.texture.BuiltInTexture;
import mote.project.Dialect;
import mote.project.Render;
import mote.project.SpriteSheet;
import mote.schema.Node;

/** Sets a sprite to play one of Mote's own sheets in the way that it was painted for. */
final class Flipbooks {
    /** Frames a second. */
    private static final float LOOP_RATE = 24;

    private Flipbooks() {}

    static void play(Draft draft, AssetKey sheet, BuiltInTexture texture) {
        if (texture.columns() * texture.rows() == 1) {
            return;
        }
        boolean overLife = texture.play() == BuiltInTexture.Play.OVER_LIFE;
        boolean loops = texture.play() == BuiltInTexture.Play.LOOP;
        for (Address sprite : spritesShowing(sheet, draft)) {
            new Additions(draft).switchTo(sprite.then("frameOverLife"), overLife);
            if (!loops) {
                draft.set(sprite.then("randomStartFrame"), !overLife);
            }
        }
        float rate = ((SpriteSheet) sheet.in(draft.project()).orElseThrow().value()).animationSpeed();
        if (loops && rate == 0) {
            draft.set(sheet, "animationSpeed", LOOP_RATE);
        } else if (!loops && !overLife) {
            draft.set(sheet, "animationSpeed", 0f);
        }
    }

    /** Only those of {@code mote} emitters, as Confetti has nothing but the sheet's rate. */
    private static List<Address> spritesShowing(AssetKey sheet, Draft draft) {
        return draft.project().assets().particleEmitterDescriptors().stream()
                .filter(emitter -> emitter.value().dialect() == Dialect.MOTE)
                .flatMap(emitter -> References.in(draft.node(AssetKey.emitter(emitter.id()))).stream())
                .filter(reference ->
                        AssetKey.referredToBy(reference).orElseThrow().equals(sheet))
                .map(reference -> Objects.requireNonNull(reference.parent()))
                .filter(owner -> owner.value() instanceof Render.Sprite)
                .map(Node::address)
                .toList();
    }
}
