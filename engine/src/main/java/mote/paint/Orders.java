package mote.paint;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.ModelMaterial;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Bolt;
import mote.project.Emitter;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.Ribbon;
import mote.project.Shell;
import mote.project.SpriteSheet;
import mote.project.Streamer;
import mote.project.Trail;

/** Which image, material and blend mode each part of an emitter asks for. */
final class Orders {
    private Orders() {}

    static Stream<Tailor.Order> all(Project project, Assets assets, Emitter emitter) {
        Stream<PathStyle> paths = Stream.concat(
                Stream.ofNullable(emitter.trailConfiguration()).map(Trail::pathConfiguration),
                Stream.ofNullable(emitter.ribbonConfiguration()).map(Ribbon::pathConfiguration));
        return Stream.concat(Stream.of(particles(project, assets, emitter)), paths.map(style -> path(emitter, style)));
    }

    static Tailor.Order particles(Project project, Assets assets, Emitter emitter) {
        Render render = emitter.renderConfiguration();
        Integer imageId = switch (render) {
            case Render.Billboard(Render.Sprite sprite) ->
                sheetOf(project, sprite).map(SpriteSheet::imageId).orElse(null);
            case Render.Mesh(Render.Model model) -> model.imageId();
            case Render.Parametric(Shell shell) -> shell.imageId();
            case Render.Beam(Bolt bolt) -> bolt.imageId();
            case Render.Strip(Streamer streamer) -> streamer.imageId();
        };
        boolean repeats = render instanceof Render.Mesh
                || (render instanceof Render.Strip(Streamer streamer) && streamer.tileLength() != null);
        return new Tailor.Order(
                imageId,
                ModelMaterial.shownBy(emitter, project, assets)
                        .map(ModelMaterial::texture)
                        .orElse(null),
                emitter.shading().materialId(),
                emitter.shading().blend(),
                repeats);
    }

    /**
     * Without a blend mode of its own a path has its emitter's, except that one behind a solid thing is still meant to
     * fade.
     */
    static Tailor.Order path(Emitter emitter, PathStyle style) {
        Blend inherited = emitter.shading().blend() == Blend.OPAQUE
                ? Blend.ALPHA
                : emitter.shading().blend();
        PathStyle.Texture image = style.image();
        return new Tailor.Order(
                image == null ? null : image.imageId(),
                null,
                style.materialId(),
                Objects.requireNonNullElse(style.blend(), inherited),
                image != null && image.repeatStretch() != null);
    }

    static Optional<SpriteSheet> sheetOf(Project project, Render.Sprite sprite) {
        return Optional.ofNullable(sprite.spriteSheetId())
                .flatMap(id -> Asset.find(project.assets().spriteSheetDescriptors(), id))
                .map(Asset::value);
    }
}
