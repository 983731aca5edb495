package mote.render.build;

import java.util.List;
import java.util.Objects;
import mote.base.math.FloatMath;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Lighting;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.module.material.RowGraph;
import mote.render.element.Primitive;
import mote.render.element.RenderState;
import mote.render.element.ResolvedMaterial;
import mote.render.element.TextureBinding;
import mote.render.material.MaterialShader;
import mote.simulation.compile.LiveMaterialValue;
import org.jspecify.annotations.Nullable;

/** Creates material bindings. A missing image becomes a placeholder. */
final class MaterialResolver {

    private final Project project;
    private final LoadedAssets assets;
    private final List<LiveMaterialValue> liveValues;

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

    MaterialResolver(Project project, LoadedAssets assets, List<LiveMaterialValue> liveValues) {
        this.project = project;
        this.assets = assets;
        this.liveValues = liveValues;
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
        return new MaterialBinding(new Primitive.Strips(RenderState.plain(texture), null, false));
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
                    new Primitive.Strips(renderState(ownImage, request, shading, request.repeats()), null, true));
        }
        return new MaterialBinding(new Primitive.Strips(
                renderState(ownImage == null ? RgbaImage.WHITE : ownImage, request, shading, false),
                resolve(
                        materialAsset == null ? Material.NEUTRAL : materialAsset.value(),
                        request.materialId(),
                        request.repeats()),
                true));
    }

    /** The id is the one by which its live values are found. */
    ResolvedMaterial resolve(Material material, @Nullable Integer id, boolean repeatsAlong) {
        MaterialShader shader = new MaterialShader(RowGraph.of(material));
        return new ResolvedMaterial(
                material,
                shader,
                shader.values().images().stream()
                        .map(used -> new TextureBinding(
                                image(used.id()),
                                used.isColor()
                                        ? TextureBinding.Sampling.SRGB_REPEATED
                                        : TextureBinding.Sampling.SMOOTH_REPEATED,
                                false))
                        .toList(),
                liveValues.stream()
                        .filter(live -> Objects.equals(live.materialId(), id) && material.graph() != null)
                        .flatMap(live -> shader
                                .values()
                                .rangeOf(live.node(), live.key())
                                .map(range -> new ResolvedMaterial.LiveValue(range, live.handle()))
                                .stream())
                        .toList(),
                repeatsAlong);
    }

    /** Returns an image that holds numbers, laid out like a texture. */
    TextureBinding dataTexture(int id) {
        return new TextureBinding(image(id), TextureBinding.Sampling.SMOOTH_CLAMPED, false);
    }

    private @Nullable RgbaImage imageOf(Request request) {
        return request.imageId() == null ? request.modelTexture() : image(request.imageId());
    }

    private RenderState renderState(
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
                Math.max(shading.distortion(), 0),
                shading.lighting() == null ? null : lit(shading.lighting()),
                project.plane() == null || project.plane().pixelArt() == null
                        ? null
                        : new RenderState.PixelGrid(
                                1 / project.plane().scale(), project.plane().pixelArt()));
    }

    private RenderState.Lit lit(Lighting lighting) {
        return new RenderState.Lit(
                FloatMath.saturate(lighting.translucency()),
                FloatMath.saturate(lighting.roundness()),
                lighting.normalMapId() == null ? null : dataTexture(lighting.normalMapId()));
    }
}
