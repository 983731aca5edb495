package mote.paint;

import mote.asset.Assets;
import mote.draw.Material;
import mote.draw.Primitive;
import mote.draw.SpriteStyle;
import mote.draw.Texture;
import mote.project.Asset;
import mote.project.Emitter;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.SpriteSheet;
import org.jspecify.annotations.Nullable;

/** What each emitter is drawn with. A texture or model that is missing is replaced by one that cannot be overlooked. */
final class Wardrobe {
    private final Project project;
    private final Assets assets;

    /**
     * How an emitter's particles are drawn.
     *
     * @param frames how many frames its sprite sheet has, at least 1
     */
    record Outfit(
            Primitive particles,
            long frames,
            float frameRate,
            @Nullable PathOutfit trail,
            @Nullable PathOutfit ribbon) {}

    /** How a path is drawn. The texture is stretched once over it if {@code repeat} is null. */
    record PathOutfit(Primitive.Strips strips, @Nullable Float repeat) {}

    Wardrobe(Project project, Assets assets) {
        this.project = project;
        this.assets = assets;
    }

    Outfit outfit(Emitter emitter) {
        PathOutfit trail = emitter.trailConfiguration() == null
                ? null
                : path(emitter.trailConfiguration().pathConfiguration());
        PathOutfit ribbon = emitter.ribbonConfiguration() == null
                ? null
                : path(emitter.ribbonConfiguration().pathConfiguration());
        return switch (emitter.renderConfiguration()) {
            case Render.Mesh(Render.Model model) -> new Outfit(mesh(model), 1, 0, trail, ribbon);
            case Render.Billboard(Render.Sprite sprite) -> {
                SpriteSheet sheet = sprite.spriteSheetId() == null
                        ? null
                        : Asset.find(project.assets().spriteSheetDescriptors(), sprite.spriteSheetId())
                                .map(Asset::value)
                                .orElse(null);
                yield sheet == null
                        ? new Outfit(
                                new Primitive.Sprites(Material.plain(null), SpriteStyle.plain(SpriteStyle.Grid.WHOLE)),
                                1,
                                0,
                                trail,
                                ribbon)
                        : new Outfit(
                                sprites(sheet), atLeastOne(sheet.frameCount()), sheet.animationSpeed(), trail, ribbon);
            }
        };
    }

    /** Confetti anchors the grid to the image's bottom left corner. */
    private Primitive sprites(SpriteSheet sheet) {
        Texture texture = texture(sheet.imageId(), Texture.Sampling.NEAREST_CLAMPED);
        if (texture.pixels().equals(Placeholders.IMAGE)) {
            return new Primitive.Sprites(Material.plain(texture), SpriteStyle.plain(SpriteStyle.Grid.WHOLE));
        }
        long columns = Math.min(atLeastOne(sheet.rowFrameCount()), Integer.MAX_VALUE);
        long rows = Math.ceilDiv(atLeastOne(sheet.frameCount()), columns);
        float width = (float) Integer.toUnsignedLong(sheet.frameWidth())
                / texture.pixels().width();
        float height = (float) Integer.toUnsignedLong(sheet.frameHeight())
                / texture.pixels().height();
        return new Primitive.Sprites(
                Material.plain(texture),
                SpriteStyle.plain(new SpriteStyle.Grid((int) columns, width, height, (float) rows * height)));
    }

    private Primitive mesh(Render.Model model) {
        Texture texture = model.imageId() == null ? null : texture(model.imageId(), Texture.Sampling.SMOOTH_CLAMPED);
        return new Primitive.Meshes(
                Material.plain(texture), assets.model(project, model.modelId()).orElse(Placeholders.MODEL), false);
    }

    private PathOutfit path(PathStyle style) {
        PathStyle.Texture image = style.image();
        Texture texture = image == null ? null : texture(image.imageId(), Texture.Sampling.NEAREST_REPEATED);
        return new PathOutfit(
                new Primitive.Strips(Material.plain(texture)), image == null ? null : image.repeatStretch());
    }

    private Texture texture(int imageId, Texture.Sampling sampling) {
        boolean upsideDown = Asset.find(project.assets().images(), imageId)
                .filter(image -> !image.value().isUprightInConfetti())
                .isPresent();
        return new Texture(assets.image(project, imageId).orElse(Placeholders.IMAGE), sampling, upsideDown);
    }

    private static long atLeastOne(int count) {
        return Math.max(Integer.toUnsignedLong(count), 1);
    }
}
