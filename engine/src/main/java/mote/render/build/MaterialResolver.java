package mote.render.build;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.base.cache.TableCache;
import mote.kernel.curve.Gradient;
import mote.kernel.curve.LookupTable;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.project.Asset;
import mote.model.project.BlendMode;
import mote.model.project.DrawSettings;
import mote.model.project.Material;
import mote.model.project.Project;
import mote.render.drawlist.RenderState;
import mote.render.drawlist.ResolvedMaterial;
import mote.render.drawlist.TextureBinding;
import org.jspecify.annotations.Nullable;

/**
 * Creates material bindings: finds textures, and packs those that share a material into an atlas. A missing image
 * becomes a placeholder.
 */
final class MaterialResolver {

    private final Project project;
    private final LoadedAssets assets;
    private final TableCache tableCache;
    private final Map<Integer, Optional<MaterialAtlas>> atlases = new HashMap<>();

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
        return MaterialBinding.plain(RenderState.plain(
                imageId == null
                        ? null
                        : new TextureBinding(
                                image(imageId),
                                sampling,
                                Asset.find(project.assets().images(), imageId)
                                        .filter(image -> !image.value().isUprightInConfetti())
                                        .isPresent())));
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
            return MaterialBinding.plain(renderState(ownImage, request, shading, request.repeats()));
        }
        Material settings = materialAsset == null ? ResolvedMaterial.NONE.material() : materialAsset.value();
        RgbaImage pixels = ownImage == null ? RgbaImage.WHITE : ownImage;
        Optional<MaterialAtlas> atlas =
                materialAsset == null ? Optional.empty() : atlases.computeIfAbsent(materialAsset.id(), this::pack);
        Material.Layer layer = settings.layer();
        Gradient ramp = settings.ramp();
        ResolvedMaterial material = new ResolvedMaterial(
                settings,
                layer == null
                        ? null
                        : new TextureBinding(image(layer.imageId()), TextureBinding.Sampling.SMOOTH_REPEATED, false),
                ramp == null ? List.of() : ResolvedMaterial.rampOf(ramp),
                request.repeats());
        return new MaterialBinding(
                renderState(atlas.map(MaterialAtlas::pixels).orElse(pixels), request, shading, false),
                material,
                atlas.map(packed -> packed.regions().get(pixels)).orElse(MaterialAtlas.Region.WHOLE),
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

    private Optional<MaterialAtlas> pack(int materialId) {
        List<RgbaImage> images = project.assets().particleEmitterDescriptors().stream()
                .flatMap(emitter -> EmitterMaterialUsage.all(project, assets, emitter.value()))
                .filter(request -> Objects.equals(request.materialId(), materialId))
                .map(each -> Objects.requireNonNullElse(imageOf(each), RgbaImage.WHITE))
                .distinct()
                .toList();
        return tableCache.bake(new MaterialAtlas.Contents(images), MaterialAtlas::pack);
    }
}
