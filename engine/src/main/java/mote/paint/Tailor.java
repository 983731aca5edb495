package mote.paint;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import mote.asset.Assets;
import mote.asset.Pixels;
import mote.bake.Bakery;
import mote.curve.Gradient;
import mote.curve.Table;
import mote.draw.Material;
import mote.draw.Texture;
import mote.draw.Treatment;
import mote.project.Asset;
import mote.project.Blend;
import mote.project.Finish;
import mote.project.Project;
import mote.project.Shading;
import org.jspecify.annotations.Nullable;

/** Makes coats: finds textures, and packs those that share a material. A missing image becomes a placeholder. */
final class Tailor {

    private final Project project;
    private final Assets assets;
    private final Bakery bakery;
    private final Map<Integer, Optional<Atlas>> atlases = new HashMap<>();

    /**
     * What a coat is wanted for.
     *
     * @param modelTexture what stands in for an image: the texture that came with a model
     * @param repeats whether the image repeats along it
     */
    record Order(
            @Nullable Integer imageId,
            @Nullable Pixels modelTexture,
            @Nullable Integer materialId,
            Blend blend,
            boolean repeats) {}

    Tailor(Project project, Assets assets, Bakery bakery) {
        this.project = project;
        this.assets = assets;
        this.bakery = bakery;
    }

    Pixels image(int id) {
        return assets.image(project, id).orElse(Placeholders.IMAGE);
    }

    Coat forConfetti(@Nullable Integer imageId, Texture.Sampling sampling) {
        return Coat.plain(Material.plain(
                imageId == null
                        ? null
                        : new Texture(
                                image(imageId),
                                sampling,
                                Asset.find(project.assets().images(), imageId)
                                        .filter(image -> !image.value().isUprightInConfetti())
                                        .isPresent())));
    }

    /** If {@code alwaysTreated}, one without a material gets a treatment that changes nothing. */
    Coat forMote(Order order, Shading shading, boolean alwaysTreated) {
        Asset<Finish> shared = order.materialId() == null
                ? null
                : Asset.find(project.assets().materials(), order.materialId())
                        .filter(Asset::enabled)
                        .orElse(null);
        Pixels own = imageOf(order);
        if (shared == null && !alwaysTreated) {
            return Coat.plain(material(own, order, shading, order.repeats()));
        }
        Finish finish = shared == null ? Treatment.NONE.finish() : shared.value();
        Pixels pixels = own == null ? Pixels.WHITE : own;
        Optional<Atlas> atlas = shared == null ? Optional.empty() : atlases.computeIfAbsent(shared.id(), this::pack);
        Finish.Layer layer = finish.layer();
        Gradient ramp = finish.ramp();
        Treatment treatment = new Treatment(
                finish,
                layer == null ? null : new Texture(image(layer.imageId()), Texture.Sampling.SMOOTH_REPEATED, false),
                ramp == null ? List.of() : Treatment.rampOf(ramp),
                order.repeats());
        return new Coat(
                material(atlas.map(Atlas::pixels).orElse(pixels), order, shading, false),
                treatment,
                atlas.map(packed -> packed.regions().get(pixels)).orElse(Atlas.Region.WHOLE),
                finish.dissolve() == null ? null : Table.of(finish.dissolve().amount(), bakery));
    }

    private @Nullable Pixels imageOf(Order order) {
        return order.imageId() == null ? order.modelTexture() : image(order.imageId());
    }

    private static Material material(@Nullable Pixels pixels, Order order, Shading shading, boolean repeats) {
        // A distortion map holds offsets, not colours.
        Texture.Sampling sampling = shading.distortion() > 0
                ? Texture.Sampling.SMOOTH_CLAMPED
                : repeats ? Texture.Sampling.SRGB_REPEATED : Texture.Sampling.SRGB_CLAMPED;
        return new Material(
                pixels == null ? null : new Texture(pixels, sampling, false),
                order.blend(),
                shading.depthTest(),
                Math.max(shading.softness(), 0),
                Math.max(shading.distortion(), 0));
    }

    private Optional<Atlas> pack(int materialId) {
        List<Pixels> images = project.assets().particleEmitterDescriptors().stream()
                .flatMap(emitter -> Orders.all(project, assets, emitter.value()))
                .filter(order -> Objects.equals(order.materialId(), materialId))
                .map(order -> Objects.requireNonNullElse(imageOf(order), Pixels.WHITE))
                .distinct()
                .toList();
        return bakery.bake(new Atlas.Contents(images), Atlas::pack);
    }
}
