package mote.interop.importer.build;

import static mote.interop.importer.build.Rounding.tidy;
import static mote.interop.importer.build.Rounding.vec;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleFunction;
import mote.interop.importer.build.ImportLoss.Impact;
import mote.interop.importer.source.SourceFiles;
import mote.kernel.curve.Curve;
import mote.model.asset.TriangleMesh;
import mote.model.project.AssetLibrary;
import mote.model.project.BillboardFacing;
import mote.model.project.DrawSettings;
import mote.model.project.FileRef;
import mote.model.project.Lighting;
import mote.model.project.Material;
import mote.model.project.PathStyle;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.model.project.StripSettings;
import mote.model.project.Trail;
import mote.module.generator.Constant;
import mote.module.generator.OverEmitterLife;
import mote.module.generator.RandomSize;
import mote.module.visual.ColorOverLife;
import mote.module.visual.RandomSizeOverLife;
import mote.module.visual.SizeOverLife;
import mote.module.visual.StretchOverLife;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** How an imported emitter's particles look: their colour, size, texture or model, and shading. */
public final class AppearanceBuilder {
    private final ProjectBuilder project;
    private final EmitterBuilder emitter;
    private final Map<String, Object> shading = new HashMap<>();
    private final Map<String, Object> material = new HashMap<>();
    private final Map<String, Object> sprite = new HashMap<>();
    private final Map<String, Object> sheet = new HashMap<>();
    private @Nullable RenderMode notSprites;
    private String sheetName = "";
    private int frames = 1;

    AppearanceBuilder(ProjectBuilder project, EmitterBuilder emitter) {
        this.project = project;
        this.emitter = emitter;
    }

    /** Sets a key of the {@link DrawSettings}. */
    public void shade(String key, Object value) {
        shading.put(key, value);
    }

    /** Sets a key of its {@link Material}, which it has only if one is set. */
    public void material(String key, Object value) {
        material.put(key, value);
    }

    /** Sets a key of the {@link RenderMode.Sprite}. */
    public void sprite(String key, Object value) {
        sprite.put(key, value);
    }

    public void texture(Texture texture) {
        sheetName = SourceFiles.stemOf(texture.fileName().replace(FileRef.BUILT_IN, ""));
        sheet.put("imageId", project.image(texture));
    }

    /** Shades sprites by the game's light. */
    public void lightSprites() {
        shade("lighting", ProjectBuilder.create(Lighting.class, Map.of()));
    }

    /** Lengthens sprites along their travel, by the distance that they cover in some seconds. */
    public void faceVelocity(double seconds) {
        sprite("facing", BillboardFacing.VELOCITY);
        sprite("stretch", tidy(Math.max(seconds, 0)));
    }

    /**
     * Cuts the texture into frames, and plays them. Set the lifetime first.
     *
     * @param position over a particle's life, where 1 is the end of the last frame
     * @param wraps whether it goes on from the first frame after the last, instead of staying there
     */
    public void flipbook(int columns, int frameCount, CurveRange position, boolean wraps) {
        frames = frameCount;
        sheet.putAll(Map.of("frameCount", frameCount, "rowFrameCount", columns));
        CurveRange travel = position.sinceStart();
        if (position.changes() && !wraps) {
            sprite("frameOverLife", position.curve());
            return;
        }
        startFrame(wraps ? position.at(0) : position.at(0).clamped(0, 1 - 0.5 / frameCount));
        if (travel.extent().min() >= 0 && travel.extent().max() <= 1 && !travel.isZero()) {
            sprite("frameOverLife", travel.curve());
        } else if (!travel.isZero()) {
            sheet.put("animationSpeed", tidy(travel.at(1).mean() * frameCount / emitter.meanLifetime()));
            if (travel.isRandom() || travel.slope().changes()) {
                emitter.losses().approximated(Impact.SLIGHT, "the flipbook's speed", "it plays at a steady mean rate");
            }
        }
    }

    /** Offsets the flipbook, by a fraction of all its frames. */
    public void startFrame(Range position) {
        if ((position.max() - position.min()) * frames > frames - 1 && frames > 1) {
            sprite("randomStartFrame", true);
        } else if (!position.isZero()) {
            emitter.start("phase", position.times(frames).generator());
        }
    }

    /**
     * Adds a trail.
     *
     * @param style keys of its {@link PathStyle}
     * @param persistence the seconds by which it outlasts its particle
     * @param spacing the metres between its points
     */
    public void trail(
            Map<String, ?> style, double seconds, double persistence, double spacing, Optional<Texture> texture) {
        Map<String, Object> keys = new HashMap<>(style);
        keys.put("lifetime", tidy(Math.max(seconds, 0)));
        texture.ifPresent(image -> keys.put("image", new PathStyle.Texture(project.image(image), null)));
        emitter.set(
                "trailConfiguration",
                ProjectBuilder.create(
                        Trail.class,
                        Map.of(
                                "persistenceLifetime",
                                tidy(Math.max(persistence, 0)),
                                "minimumSpawnDistance",
                                tidy(Math.abs(spacing)),
                                "pathConfiguration",
                                ProjectBuilder.create(PathStyle.class, keys))));
    }

    /** Draws a mesh instead of sprites, with some keys of its {@link RenderMode.Model}. */
    public void mesh(String name, TriangleMesh mesh, Optional<Texture> texture, Map<String, ?> settings) {
        Map<String, Object> keys = new HashMap<>(settings);
        keys.put("modelId", project.model(name, mesh));
        texture.ifPresent(image -> keys.put("imageId", project.image(image)));
        notSprites = new RenderMode.Mesh(ProjectBuilder.create(RenderMode.Model.class, keys));
    }

    /** Draws one strip through the particles instead of sprites. */
    public void strip(Optional<Texture> texture) {
        notSprites = new RenderMode.Strip(ProjectBuilder.create(
                StripSettings.class,
                texture.map(image -> Map.of("imageId", project.image(image))).orElse(Map.of())));
    }

    /** Leaves the particles themselves undrawn, for the sake of their trails, lights or sub-emitters. */
    public void hide() {
        emitter.visual(new SizeOverLife(CurveRange.of(0).curve()));
    }

    /** Sets the colour over life, as a start colour if it does not change. */
    public void color(SrgbGradient overLife) {
        if (overLife.changes()) {
            emitter.visual(new ColorOverLife(overLife.linear()));
        } else {
            emitter.start("color", new Constant<>(overLife.at(0).linear()));
        }
    }

    /** Sets the size over life, as a multiple of some proportions. */
    public void size(CurveRange overLife, Vec3 proportions) {
        CurveRange.Factored factored = overLife.factored();
        startSize(CurveRange.of(factored.factor()), proportions);
        if (factored.shape() != null) {
            emitter.visual(new SizeOverLife(factored.shape()));
        }
    }

    /** Sets a size that goes along a curve from one random value to another, which is picked separately. */
    public void size(Range from, Range to, List<Curve.Key> curve, Vec3 proportions) {
        CurveRange both = CurveRange.ramp(from, to, curve);
        if (!from.isRandom() || !to.isRandom() || both.isZero()) {
            size(both, proportions);
            return;
        }
        double peak = both.peak();
        startSize(CurveRange.of(peak), proportions);
        emitter.visual(new RandomSizeOverLife(
                tidy(from.min() / peak),
                tidy(from.max() / peak),
                tidy(to.min() / peak),
                tidy(to.max() / peak),
                CurveRange.of(curve).curve(),
                0));
    }

    /** Sets the size at spawn, over the emitter's life, as a multiple of some proportions. */
    public void startSize(CurveRange size, Vec3 proportions) {
        Range range = size.at(0);
        DoubleFunction<Vec3> scaled =
                factor -> vec(proportions.x() * factor, proportions.y() * factor, proportions.z() * factor);
        emitter.start(
                "scale",
                size.changes()
                        ? new OverEmitterLife<>(
                                Vec3.ZERO, scaled.apply(size.peak()), Objects.requireNonNull(size.normalized()))
                        : range.isRandom()
                                ? new RandomSize(tidy(range.min()), tidy(range.max()), proportions, 0)
                                : new Constant<>(scaled.apply(range.min())));
    }

    /** Multiplies each axis by its own curve over life. */
    public void stretch(CurveRange width, CurveRange height, CurveRange depth) {
        emitter.visual(new StretchOverLife(width.curve(), height.curve(), depth.curve()));
    }

    void finish() {
        if (!material.isEmpty()) {
            shade(
                    "materialId",
                    project.add(
                            AssetLibrary.MATERIALS, emitter.name(), ProjectBuilder.create(Material.class, material)));
        }
        emitter.set("shading", ProjectBuilder.create(DrawSettings.class, shading));
        if (notSprites == null && sheet.containsKey("imageId")) {
            sprite(
                    "spriteSheetId",
                    project.share(
                            AssetLibrary.SPRITE_SHEETS, sheetName, ProjectBuilder.create(SpriteSheet.class, sheet)));
        }
        emitter.set(
                "renderConfiguration",
                Objects.requireNonNullElseGet(
                        notSprites,
                        () -> new RenderMode.Billboard(ProjectBuilder.create(RenderMode.Sprite.class, sprite))));
    }
}
