package mote.paint;

import mote.asset.Assets;
import mote.asset.Pixels;
import mote.compile.CompiledEmitter;
import mote.curve.Table;
import mote.draw.Material;
import mote.draw.Primitive;
import mote.draw.SpriteStyle;
import mote.draw.Texture;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.Shading;
import mote.project.SpriteSheet;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** What each emitter is drawn with. A texture or model that is missing is replaced by one that cannot be overlooked. */
final class Wardrobe {
    private final Project project;
    private final Assets assets;
    private final Emitter emitter;
    private final boolean isMote;

    /** How an emitter's particles and paths are drawn. */
    record Outfit(
            Primitive particles,
            Flipbook flipbook,
            @Nullable PathOutfit trail,
            @Nullable PathOutfit ribbon) {}

    /** How a path is drawn. The texture is stretched once over it if {@code repeat} is null. */
    record PathOutfit(Primitive.Strips strips, @Nullable Float repeat) {}

    private Wardrobe(Project project, Assets assets, Emitter emitter) {
        this.project = project;
        this.assets = assets;
        this.emitter = emitter;
        isMote = emitter.dialect() == Dialect.MOTE;
    }

    static Outfit outfit(Project project, Assets assets, CompiledEmitter emitter) {
        return new Wardrobe(project, assets, emitter.source()).outfit(emitter.frames());
    }

    private Outfit outfit(@Nullable Table framesOverLife) {
        PathOutfit trail = emitter.trailConfiguration() == null
                ? null
                : path(emitter.trailConfiguration().pathConfiguration());
        PathOutfit ribbon = emitter.ribbonConfiguration() == null
                ? null
                : path(emitter.ribbonConfiguration().pathConfiguration());
        if (emitter.renderConfiguration() instanceof Render.Mesh(Render.Model model)) {
            return new Outfit(mesh(model), Flipbook.still(), trail, ribbon);
        }
        Render.Sprite sprite = ((Render.Billboard) emitter.renderConfiguration()).configurationData();
        SpriteSheet sheet = sprite.spriteSheetId() == null
                ? null
                : Asset.find(project.assets().spriteSheetDescriptors(), sprite.spriteSheetId())
                        .map(Asset::value)
                        .orElse(null);
        Texture texture = sheet == null
                ? null
                : texture(sheet.imageId(), Texture.Sampling.NEAREST_CLAMPED, Texture.Sampling.SRGB_CLAMPED);
        if (sheet == null || texture == null || texture.pixels().equals(Placeholders.IMAGE)) {
            return new Outfit(sprites(sprite, texture, SpriteStyle.Grid.WHOLE), Flipbook.still(), trail, ribbon);
        }
        Flipbook flipbook = new Flipbook(
                atLeastOne(sheet.frameCount()),
                sheet.animationSpeed(),
                framesOverLife,
                sprite.randomStartFrame(),
                sprite.blendFrames());
        return new Outfit(sprites(sprite, texture, grid(sheet, texture.pixels())), flipbook, trail, ribbon);
    }

    private Primitive sprites(Render.Sprite sprite, @Nullable Texture texture, SpriteStyle.Grid grid) {
        Vec3 axis = sprite.axis().length() > 0 ? sprite.axis().unit() : new Vec3(0, 1, 0);
        return new Primitive.Sprites(
                material(texture),
                isMote
                        ? new SpriteStyle(grid, sprite.facing(), axis, sprite.stretch(), sprite.pivot(), true)
                        : SpriteStyle.plain(grid));
    }

    /**
     * Confetti anchors the grid to the image's bottom left corner. Mote anchors it top left, and can work out a frame's
     * size.
     */
    private SpriteStyle.Grid grid(SpriteSheet sheet, Pixels pixels) {
        long columns = Math.min(atLeastOne(sheet.rowFrameCount()), Integer.MAX_VALUE);
        long rows = Math.ceilDiv(atLeastOne(sheet.frameCount()), columns);
        float width = isMote && sheet.frameWidth() == 0
                ? 1f / (float) columns
                : (float) Integer.toUnsignedLong(sheet.frameWidth()) / pixels.width();
        float height = isMote && sheet.frameHeight() == 0
                ? 1f / (float) rows
                : (float) Integer.toUnsignedLong(sheet.frameHeight()) / pixels.height();
        return new SpriteStyle.Grid((int) columns, width, height, isMote ? 1 : (float) rows * height);
    }

    private Primitive mesh(Render.Model model) {
        Texture texture = model.imageId() == null
                ? null
                : texture(model.imageId(), Texture.Sampling.SMOOTH_CLAMPED, Texture.Sampling.SRGB_REPEATED);
        return new Primitive.Meshes(
                material(texture),
                assets.model(project, model.modelId()).orElse(Placeholders.MODEL),
                isMote && model.lit());
    }

    private PathOutfit path(PathStyle style) {
        PathStyle.Texture image = style.image();
        Material material = material(
                image == null
                        ? null
                        : texture(image.imageId(), Texture.Sampling.NEAREST_REPEATED, Texture.Sampling.SRGB_REPEATED));
        if (material.blend() == Blend.OPAQUE) {
            // A trail behind a solid thing is still meant to fade.
            material = new Material(
                    material.texture(),
                    Blend.ALPHA,
                    material.depthTested(),
                    material.softness(),
                    material.distortion());
        }
        return new PathOutfit(new Primitive.Strips(material), image == null ? null : image.repeatStretch());
    }

    private Material material(@Nullable Texture texture) {
        Shading shading = emitter.shading();
        return isMote
                ? new Material(
                        texture,
                        shading.blend(),
                        shading.depthTest(),
                        Math.max(shading.softness(), 0),
                        Math.max(shading.distortion(), 0))
                : Material.plain(texture);
    }

    private Texture texture(int imageId, Texture.Sampling inConfetti, Texture.Sampling inMote) {
        Pixels pixels = assets.image(project, imageId).orElse(Placeholders.IMAGE);
        if (isMote) {
            // A distortion map holds offsets, not colours.
            return new Texture(
                    pixels, emitter.shading().distortion() > 0 ? Texture.Sampling.SMOOTH_CLAMPED : inMote, false);
        }
        return new Texture(
                pixels,
                inConfetti,
                Asset.find(project.assets().images(), imageId)
                        .filter(image -> !image.value().isUprightInConfetti())
                        .isPresent());
    }

    private static long atLeastOne(int count) {
        return Math.max(Integer.toUnsignedLong(count), 1);
    }
}
