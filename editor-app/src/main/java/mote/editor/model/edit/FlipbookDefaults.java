package mote.editor.model.edit;

import java.util.List;
import java.util.Objects;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.preset.texture.BuiltInTexture;

/** Applies the playback settings that a built-in sprite sheet was made for. */
final class FlipbookDefaults {
    /** Frames per second. */
    private static final float LOOP_RATE = 24;

    private FlipbookDefaults() {}

    static void apply(ProjectDraft draft, AssetKey sheet, BuiltInTexture texture) {
        if (texture.columns() * texture.rows() == 1) {
            return;
        }
        boolean overLife = texture.playMode() == BuiltInTexture.PlayMode.OVER_LIFE;
        boolean loops = texture.playMode() == BuiltInTexture.PlayMode.LOOP;
        for (JsonPath sprite : spritesShowing(sheet, draft)) {
            new AssetCreator(draft).setEnabled(sprite.then("frameOverLife"), overLife);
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

    /** Returns the sprites of {@code mote} emitters only, since Confetti has no setting but the sheet's rate. */
    private static List<JsonPath> spritesShowing(AssetKey sheet, ProjectDraft draft) {
        return draft.project().assets().particleEmitterDescriptors().stream()
                .filter(emitter -> emitter.value().rules().hasCurves())
                .flatMap(emitter -> ReferenceIndex.in(draft.node(AssetKey.emitter(emitter.id()))).stream())
                .filter(reference ->
                        AssetKey.referredToBy(reference).orElseThrow().equals(sheet))
                .map(reference -> Objects.requireNonNull(reference.parent()))
                .filter(owner -> owner.value() instanceof RenderMode.Sprite)
                .map(Node::address)
                .toList();
    }
}
