package mote.render.build;

import mote.base.cache.TableCache;
import mote.kernel.curve.LookupTable;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.element.TextureBinding;
import org.jspecify.annotations.Nullable;

/** Creates material bindings. A missing image becomes a placeholder. */
final class MaterialResolver {

    private final Project project;
    private final LoadedAssets assets;
    private final TableCache tableCache;

    /**
     * The inputs of a material binding.
     *
     * @param modelTexture the texture that came with a model, which is used if there is no image
     * @param repeats whether the image repeats along its length
     */
    record Request(
            @Nullable Integer imageId,
            @Nullable RgbaImage modelTexture,
            @Nullable Integer materialId,
            BlendMode blend,
            boolean repeats) {}

    MaterialResolver(Project project, LoadedAssets assets, TableCache tableCache) {
        this.project = project;
        this.assets = assets;
        this.tableCache = tableCache;
    }

    RgbaImage image(int id) {
        return assets.image(project, id).orElse(PlaceholderAssets.IMAGE);
    }

    MaterialBinding forConfetti(@Nullable Integer imageId, TextureBinding.Sampling sampling) {
        TextureBinding texture = imageId == null
                ? null
                : new TextureBinding(
                        image(imageId),
                        sampling,
                        Asset.find(project.assets().images(), imageId)
                                .filter(image -> !image.value().isUprightInConfetti())
                                .isPresent());
        return new MaterialBinding(new Primitive.Strips(RenderState.plain(texture), null, false), null);
    }

    /** If {@code needsMaterial}, a request without a material gets one that changes nothing. */
    MaterialBinding forMote(Request request, DrawSettings shading, boolean needsMaterial) {
        Asset<Material> materialAsset = request.materialId() == null
                ? null
                : Asset.find(project.assets().materials(), request.materialId())
                        .filter(Asset::enabled)
                        .orElse(null);
        RgbaImage ownImage = imageOf(request);
        if (materialAsset == null && !needsMaterial) {
            return new MaterialBinding(
                    new Primitive.Strips(renderState(ownImage, request, shading, request.repeats()), null, true), null);
        }
        Material settings = materialAsset == null ? ResolvedMaterial.NEUTRAL : materialAsset.value();
        RgbaImage pixels = ownImage == null ? RgbaImage.WHITE : ownImage;

        Material.Layer layer = settings.layer();

        ResolvedMaterial material = new ResolvedMaterial(
                settings,
                layer == null
                        ? null
                        : new TextureBinding(image(layer.imageId()), TextureBinding.Sampling.SMOOTH_REPEATED, false),
                request.repeats());
        return new MaterialBinding(
                new Primitive.Strips(renderState(pixels, request, shading, false), material, true),
                settings.dissolve() == null
                        ? null
                        : LookupTable.of(settings.dissolve().amount(), tableCache));
    }

    private @Nullable RgbaImage imageOf(Request request) {
        return request.imageId() == null ? request.modelTexture() : image(request.imageId());
    }

    private static RenderState renderState(
            @Nullable RgbaImage pixels, Request request, DrawSettings shading, boolean repeats) {
        // A distortion map holds offsets, not colours.
        TextureBinding.Sampling sampling = shading.distortion() > 0
                ? TextureBinding.Sampling.SMOOTH_CLAMPED
                : repeats ? TextureBinding.Sampling.SRGB_REPEATED : TextureBinding.Sampling.SRGB_CLAMPED;
        return new RenderState(
                pixels == null ? null : new TextureBinding(pixels, sampling, false),
                request.blend(),
                shading.depthTest(),
                Math.max(shading.softness(), 0),
                Math.max(shading.distortion(), 0));
    }
}
