package mote.editor.model.edit;

import java.util.List;
import java.util.Objects;
import mote.bake.output.BakedSheet;
import mote.base.json.JsonPath;
import mote.kernel.schema.Node;
import mote.model.asset.LoadResult;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.BlendMode;
import mote.model.project.FileRef;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.preset.texture.BuiltInTexture;

/** Applies the playback settings that a built-in or a baked sprite sheet was made for. */
public final class FlipbookDefaults {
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

    /**
     * If a sheet's image was baked by Mote, gives it the grid, rate, blending and motion vectors of its description.
     */
    public static void applyBaked(ProjectDraft draft, AssetKey sheet, LoadedAssets assets) {
        int imageId = ((SpriteSheet) sheet.in(draft.project()).orElseThrow().value()).imageId();
        FileRef file = Asset.find(draft.project().assets().images(), imageId)
                .orElseThrow()
                .value();
        LoadResult<RgbaImage> image = assets.image(file);
        BakedSheet baked = image.file() == null
                ? null
                : BakedSheet.describing(image.file()).orElse(null);
        if (baked == null || image.content() == null) {
            return;
        }
        draft.set(sheet, "rowFrameCount", baked.columns());
        draft.set(sheet, "frameCount", baked.frames());
        draft.set(sheet, "frameWidth", image.content().width() / baked.columns());
        draft.set(sheet, "frameHeight", image.content().height() / baked.rows());
        draft.set(sheet, "animationSpeed", baked.rate());
        BakedSheet.Motion motion = baked.motion();
        draft.set(sheet, "motionVectors", motion == null ? null : motionVectors(draft, file, motion));
        for (JsonPath sprite : spritesShowing(sheet, draft)) {
            new AssetCreator(draft).setEnabled(sprite.then("frameOverLife"), !baked.loops());
            draft.set(sprite.then("randomStartFrame"), false);
            if (motion != null) {
                draft.set(sprite.then("blendFrames"), true);
            }
            if (baked.isPremultiplied()) {
                draft.set(
                        AssetKey.containing(sprite, draft.project()).orElseThrow(),
                        "shading/blend",
                        BlendMode.PREMULTIPLIED);
            }
        }
    }

    private static SpriteSheet.MotionVectors motionVectors(
            ProjectDraft draft, FileRef sheet, BakedSheet.Motion motion) {
        String path = sheet.path().replaceFirst("[^/\\\\]*$", "") + motion.image();
        return new SpriteSheet.MotionVectors(
                new AssetCreator(draft).file(AssetLibrary.IMAGES, path).id(), motion.strength());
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
