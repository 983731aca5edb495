package mote.render.build;

import java.util.List;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.render.element.Element;
import mote.render.element.ElementList;
import mote.render.element.InstanceStyle;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import org.jspecify.annotations.Nullable;

/** Draws a material on one white sprite, a metre wide, at the origin. */
public final class MaterialPreview {
    private final Primitive primitive;

    /** The project has its images. The main texture is the first frame of an emitter's, or else plain white. */
    public MaterialPreview(Project project, LoadedAssets assets, Material material, @Nullable Emitter user) {
        MaterialResolver resolver = new MaterialResolver(project, assets, List.of());
        Integer imageId = user == null
                ? null
                : EmitterMaterialUsage.particles(project, assets, user).imageId();
        RgbaImage image = imageId == null ? RgbaImage.WHITE : resolver.image(imageId);
        SpriteStyle.Grid grid =
                user != null && user.renderConfiguration() instanceof RenderMode.Billboard(RenderMode.Sprite sprite)
                        ? EmitterMaterialUsage.sheetOf(project, sprite)
                                .map(sheet -> RenderSetupBuilder.grid(sheet, image, user.rules()))
                                .orElse(SpriteStyle.Grid.WHOLE)
                        : SpriteStyle.Grid.WHOLE;
        primitive = new Primitive.Sprites(
                new RenderState(
                        new TextureBinding(image, TextureBinding.Sampling.SRGB_CLAMPED, false),
                        BlendMode.ALPHA,
                        false,
                        0,
                        0),
                resolver.resolve(material, null, false),
                SpriteStyle.plain(grid));
    }

    /** Replaces a list's contents with the sprite, at a fraction of its life and an age in seconds. */
    public void fill(ElementList list, float life, float seconds) {
        InstanceStyle style = new InstanceStyle();
        style.time = seconds;
        float[] sprite = new float[Element.STRIDE];
        ElementWriter.put(sprite, Element.COLOR, 1, 1, 1, 1);
        ElementWriter.put(sprite, Element.SIZE, 1, 1, 0, 0);
        ElementWriter.put(sprite, Element.AGE, seconds, 0.5f, life, 0);
        list.clear();
        list.setStyle(style);
        list.begin(primitive);
        list.add(sprite);
    }
}
