package mote.render.build;

import java.util.Objects;
import java.util.Optional;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelMaterial;
import mote.model.project.Asset;
import mote.model.project.BeamSettings;
import mote.model.project.BlendMode;
import mote.model.project.Emitter;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.model.project.StripSettings;

/** Finds the image, material and blend mode that each part of an emitter uses. */
final class EmitterMaterialUsage {
    private EmitterMaterialUsage() {}

    static MaterialResolver.Request particles(Project project, LoadedAssets assets, Emitter emitter) {
        RenderMode render = emitter.renderConfiguration();
        Integer imageId = switch (render) {
            case RenderMode.Billboard(RenderMode.Sprite sprite) ->
                sheetOf(project, sprite).map(SpriteSheet::imageId).orElse(null);
            case RenderMode.Mesh(RenderMode.Model model) -> model.imageId();
            case RenderMode.Parametric(ParametricMeshSettings mesh) -> mesh.imageId();
            case RenderMode.Beam(BeamSettings beam) -> beam.imageId();
            case RenderMode.Strip(StripSettings strip) -> strip.imageId();
        };
        boolean repeats = render instanceof RenderMode.Mesh
                || (render instanceof RenderMode.Strip(StripSettings stripSettings)
                        && stripSettings.tileLength() != null);
        return new MaterialResolver.Request(
                imageId,
                ModelMaterial.usedBy(emitter, project, assets)
                        .map(ModelMaterial::texture)
                        .orElse(null),
                emitter.shading().materialId(),
                emitter.shading().blend(),
                repeats);
    }

    /**
     * A path without its own blend mode has its emitter's, except that the path of an opaque particle is alpha blended,
     * so that it can fade.
     */
    static MaterialResolver.Request path(Emitter emitter, PathStyle style) {
        BlendMode inherited = emitter.shading().blend() == BlendMode.OPAQUE
                ? BlendMode.ALPHA
                : emitter.shading().blend();
        PathStyle.Texture image = style.image();
        return new MaterialResolver.Request(
                image == null ? null : image.imageId(),
                null,
                style.materialId(),
                Objects.requireNonNullElse(style.blend(), inherited),
                image != null && image.repeatStretch() != null);
    }

    static Optional<SpriteSheet> sheetOf(Project project, RenderMode.Sprite sprite) {
        return Optional.ofNullable(sprite.spriteSheetId())
                .flatMap(id -> Asset.find(project.assets().spriteSheetDescriptors(), id))
                .map(Asset::value);
    }
}
