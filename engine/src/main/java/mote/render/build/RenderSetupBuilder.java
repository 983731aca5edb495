package mote.render.build;

import java.util.stream.Stream;
import mote.base.cache.TableCache;
import mote.base.math.Vec2;
import mote.kernel.curve.Curve;
import mote.kernel.curve.LookupTable;
import mote.model.asset.LoadedAssets;
import mote.model.asset.ModelMaterial;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.BeamSettings;
import mote.model.project.BillboardFacing;
import mote.model.project.DialectRules;
import mote.model.project.Emitter;
import mote.model.project.ParametricMeshSettings;
import mote.model.project.PathStyle;
import mote.model.project.Project;
import mote.model.project.RenderMode;
import mote.model.project.SpriteSheet;
import mote.model.project.StripSettings;
import mote.render.element.Primitive;
import mote.render.element.SpriteStyle;
import mote.render.element.TextureBinding;
import mote.simulation.compile.CompiledProject;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Determines how each emitter is drawn. */
final class RenderSetupBuilder {
    private final Project project;
    private final LoadedAssets assets;
    private final TableCache tableCache;
    private final MaterialResolver materialResolver;

    /**
     * How an emitter's particles and paths are drawn.
     *
     * @param readsInstance whether any of its materials reads its instance's time or parameters
     */
    record RenderSetup(
            Primitive primitive,
            MaterialBinding binding,
            ParticleGeometry geometry,
            @Nullable PathSetup trail,
            @Nullable PathSetup ribbon,
            boolean readsInstance) {
        /** Returns every primitive that it may be drawn with. */
        Stream<Primitive> primitives() {
            return Stream.concat(
                    Stream.of(primitive),
                    Stream.of(trail, ribbon)
                            .flatMap(Stream::ofNullable)
                            .map(path -> path.binding().strips()));
        }
    }

    /** How a path is drawn. The tables run from its head to its tail. */
    record PathSetup(
            MaterialBinding binding,
            PathStyle style,
            @Nullable LookupTable width,
            @Nullable LookupTable tint) {}

    /** The geometry that a particle is given. */
    sealed interface ParticleGeometry {}

    record BillboardGeometry(SpriteStyle style, FlipbookAnimation flipbook) implements ParticleGeometry {}

    record MeshGeometry(
            TriangleMesh model,
            boolean lit,
            boolean twoSided,
            boolean alignsToVelocity,
            Vec2 edgeFade,
            @Nullable LookupTable tail,
            @Nullable LookupTable head)
            implements ParticleGeometry {}

    record BeamGeometry(BeamSettings beam, LookupTable taper) implements ParticleGeometry {}

    record StripGeometry(StripSettings strip) implements ParticleGeometry {}

    RenderSetupBuilder(CompiledProject compiled, LoadedAssets assets) {
        this.assets = assets;
        project = compiled.project();
        tableCache = compiled.tableCache();
        materialResolver = new MaterialResolver(project, assets, compiled.liveMaterialValues());
    }

    RenderSetup setup(Emitter emitter) {
        MaterialResolver.Request request = EmitterMaterialUsage.particles(project, assets, emitter);
        ParticleGeometry geometry = geometry(emitter);
        MaterialBinding binding = emitter.rules()
                .shading(emitter)
                .map(shading -> materialResolver.forMote(
                        request, shading, emitter.renderConfiguration() instanceof RenderMode.Parametric))
                .orElseGet(() -> materialResolver.forConfetti(
                        request.imageId(),
                        geometry instanceof MeshGeometry
                                ? TextureBinding.Sampling.SMOOTH_CLAMPED
                                : TextureBinding.Sampling.NEAREST_CLAMPED));
        PathSetup trail = emitter.trailConfiguration() == null
                ? null
                : path(emitter, emitter.trailConfiguration().pathConfiguration());
        PathSetup ribbon = emitter.ribbonConfiguration() == null
                ? null
                : path(emitter, emitter.ribbonConfiguration().pathConfiguration());
        return new RenderSetup(
                primitive(binding, geometry, emitter.rules()),
                binding,
                geometry,
                trail,
                ribbon,
                binding.readsInstance()
                        || (trail != null && trail.binding().readsInstance())
                        || (ribbon != null && ribbon.binding().readsInstance()));
    }

    private static Primitive primitive(MaterialBinding binding, ParticleGeometry geometry, DialectRules rules) {
        if (geometry instanceof BillboardGeometry billboard) {
            return new Primitive.Sprites(binding.renderState(), binding.material(), billboard.style());
        } else if (geometry instanceof MeshGeometry mesh) {
            return new Primitive.Meshes(
                    binding.renderState(),
                    binding.material(),
                    mesh.model(),
                    mesh.lit(),
                    rules.hasRenderOptions(),
                    mesh.twoSided(),
                    mesh.edgeFade());
        }
        return binding.strips();
    }

    private ParticleGeometry geometry(Emitter emitter) {
        DialectRules rules = emitter.rules();
        return switch (emitter.renderConfiguration()) {
            case RenderMode.Billboard(RenderMode.Sprite sprite) -> billboard(sprite, rules);
            case RenderMode.Mesh(RenderMode.Model model) ->
                new MeshGeometry(
                        ModelMaterial.usedBy(emitter, project, assets)
                                .map(ModelMaterial::mesh)
                                .or(() -> assets.model(project, model.modelId()))
                                .orElse(PlaceholderAssets.MODEL),
                        rules.hasRenderOptions() && model.lit(),
                        rules.hasRenderOptions() && model.twoSided(),
                        rules.hasRenderOptions() && model.alignToVelocity(),
                        new Vec2(0, 0),
                        null,
                        null);
            case RenderMode.Parametric(ParametricMeshSettings mesh) ->
                new MeshGeometry(
                        tableCache.bake(mesh.form(), ParametricMeshBuilder::build),
                        mesh.lit(),
                        mesh.twoSided(),
                        mesh.alignToVelocity(),
                        mesh.edgeFade(),
                        table(mesh.tail()),
                        table(mesh.head()));
            case RenderMode.Beam(BeamSettings beam) -> new BeamGeometry(beam, LookupTable.of(beam.taper(), tableCache));
            case RenderMode.Strip(StripSettings strip) -> new StripGeometry(strip);
        };
    }

    private BillboardGeometry billboard(RenderMode.Sprite sprite, DialectRules rules) {
        SpriteSheet sheet = EmitterMaterialUsage.sheetOf(project, sprite)
                .filter(found -> assets.image(project, found.imageId()).isPresent())
                .orElse(null);
        SpriteStyle.Grid grid =
                sheet == null ? SpriteStyle.Grid.WHOLE : grid(sheet, materialResolver.image(sheet.imageId()), rules);
        Vec3 axis = sprite.axis().length() > 0 ? sprite.axis().unit() : new Vec3(0, 1, 0);
        boolean blends = sprite.blendFrames() && project.pixelArt().isEmpty();
        SpriteSheet.MotionVectors vectors = sheet == null || !blends ? null : sheet.motionVectors();
        return new BillboardGeometry(
                rules.hasRenderOptions()
                        ? new SpriteStyle(
                                grid,
                                sprite.facing(),
                                axis,
                                sprite.stretch(),
                                sprite.pivot(),
                                true,
                                sprite.decalDepth() == null || sprite.facing() != BillboardFacing.FLAT
                                        ? 0
                                        : Math.max(sprite.decalDepth(), 0),
                                vectors == null
                                        ? null
                                        : new SpriteStyle.Motion(
                                                materialResolver.dataTexture(vectors.imageId()), vectors.strength()))
                        : SpriteStyle.plain(grid),
                sheet == null
                        ? FlipbookAnimation.still()
                        : new FlipbookAnimation(
                                atLeastOne(sheet.frameCount()),
                                sheet.animationSpeed(),
                                table(sprite.frameOverLife()),
                                sprite.randomStartFrame(),
                                blends));
    }

    static SpriteStyle.Grid grid(SpriteSheet sheet, RgbaImage pixels, DialectRules rules) {
        long columns = Math.min(atLeastOne(sheet.rowFrameCount()), Integer.MAX_VALUE);
        long rows = Math.ceilDiv(atLeastOne(sheet.frameCount()), columns);
        float width = rules.frameSize(sheet.frameWidth(), pixels.width(), columns);
        float height = rules.frameSize(sheet.frameHeight(), pixels.height(), rows);
        return new SpriteStyle.Grid((int) columns, width, height, rules.sheetTop((float) rows * height));
    }

    private PathSetup path(Emitter emitter, PathStyle style) {
        MaterialResolver.Request request = EmitterMaterialUsage.path(emitter, style);
        MaterialBinding binding = emitter.rules()
                .shading(emitter)
                .map(shading -> materialResolver.forMote(request, shading, false))
                .orElseGet(() ->
                        materialResolver.forConfetti(request.imageId(), TextureBinding.Sampling.NEAREST_REPEATED));
        if (!emitter.rules().hasCurves()) {
            return new PathSetup(binding, style, null, null);
        }
        return new PathSetup(
                binding,
                style,
                table(style.widthCurve()),
                style.gradient() == null ? null : LookupTable.of(style.gradient(), tableCache));
    }

    private @Nullable LookupTable table(@Nullable Curve curve) {
        return curve == null ? null : LookupTable.of(curve, tableCache);
    }

    private static long atLeastOne(int count) {
        return Math.max(Integer.toUnsignedLong(count), 1);
    }
}
