package mote.paint;

import java.util.stream.Stream;
import mote.asset.Assets;
import mote.asset.ModelMaterial;
import mote.asset.Pixels;
import mote.asset.Triangles;
import mote.bake.Bakery;
import mote.curve.Curve;
import mote.curve.Table;
import mote.draw.Primitive;
import mote.draw.SpriteStyle;
import mote.draw.Texture;
import mote.draw.Treatment;
import mote.math.Vec2;
import mote.project.Bolt;
import mote.project.Dialect;
import mote.project.Emitter;
import mote.project.PathStyle;
import mote.project.Project;
import mote.project.Render;
import mote.project.Shell;
import mote.project.SpriteSheet;
import mote.project.Streamer;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** Works out how each emitter is drawn. */
final class Wardrobe {
    private final Project project;
    private final Assets assets;
    private final Bakery bakery;
    private final Tailor tailor;

    /** How an emitter's particles and paths are drawn. */
    record Outfit(
            Coat coat,
            Cut cut,
            @Nullable PathOutfit trail,
            @Nullable PathOutfit ribbon) {
        /** All that the CPU may draw it with. */
        Stream<Primitive> primitives() {
            return Stream.concat(
                    Stream.of(isInstanced() ? instanced() : coat.triangles()),
                    Stream.of(trail, ribbon)
                            .flatMap(Stream::ofNullable)
                            .map(path -> path.coat().triangles()));
        }

        /** Whether the CPU's particles are drawn as copies of one shape. */
        boolean isInstanced() {
            return cut instanceof Solid || (cut instanceof Card && coat.treatment() == null);
        }

        /** What draws its particles as copies of one shape. They must be billboards or meshes. */
        Primitive instanced() {
            Treatment treatment = coat.treatment();
            if (cut instanceof Solid solid) {
                return treatment == null
                        ? new Primitive.Meshes(coat.material(), solid.model(), solid.lit())
                        : new Primitive.TreatedMeshes(
                                coat.material(),
                                treatment,
                                solid.model(),
                                solid.lit(),
                                solid.twoSided(),
                                solid.edgeFade());
            }
            SpriteStyle style = ((Card) cut).style();
            return treatment == null
                    ? new Primitive.Sprites(coat.material(), style)
                    : new Primitive.TreatedSprites(coat.material(), treatment, style);
        }
    }

    /** How a path is drawn. The tables run from its head to its tail. */
    record PathOutfit(
            Coat coat,
            PathStyle style,
            @Nullable Table width,
            @Nullable Table tint) {}

    /** The geometry that a particle is given. */
    sealed interface Cut {}

    record Card(SpriteStyle style, Flipbook flipbook) implements Cut {}

    record Solid(
            Triangles model,
            boolean lit,
            boolean twoSided,
            boolean alignsToVelocity,
            Vec2 edgeFade,
            @Nullable Table tail,
            @Nullable Table head)
            implements Cut {}

    record Lightning(Bolt bolt, Table taper) implements Cut {}

    record Threaded(Streamer streamer) implements Cut {}

    Wardrobe(Project project, Assets assets, Bakery bakery) {
        this.project = project;
        this.assets = assets;
        this.bakery = bakery;
        tailor = new Tailor(project, assets, bakery);
    }

    Outfit outfit(Emitter emitter) {
        Tailor.Order order = Orders.particles(project, assets, emitter);
        Cut cut = cut(emitter);
        Coat coat = emitter.dialect() == Dialect.MOTE
                ? tailor.forMote(
                        order,
                        emitter.shading(),
                        cut instanceof Solid solid
                                && (solid.twoSided() || emitter.renderConfiguration() instanceof Render.Parametric))
                : tailor.forConfetti(
                        order.imageId(),
                        cut instanceof Solid ? Texture.Sampling.SMOOTH_CLAMPED : Texture.Sampling.NEAREST_CLAMPED);
        return new Outfit(
                coat,
                cut,
                emitter.trailConfiguration() == null
                        ? null
                        : path(emitter, emitter.trailConfiguration().pathConfiguration()),
                emitter.ribbonConfiguration() == null
                        ? null
                        : path(emitter, emitter.ribbonConfiguration().pathConfiguration()));
    }

    private Cut cut(Emitter emitter) {
        boolean isMote = emitter.dialect() == Dialect.MOTE;
        return switch (emitter.renderConfiguration()) {
            case Render.Billboard(Render.Sprite sprite) -> card(sprite, isMote);
            case Render.Mesh(Render.Model model) ->
                new Solid(
                        ModelMaterial.shownBy(emitter, project, assets)
                                .map(ModelMaterial::mesh)
                                .or(() -> assets.model(project, model.modelId()))
                                .orElse(Placeholders.MODEL),
                        isMote && model.lit(),
                        isMote && model.twoSided(),
                        isMote && model.alignToVelocity(),
                        new Vec2(0, 0),
                        null,
                        null);
            case Render.Parametric(Shell shell) ->
                new Solid(
                        bakery.bake(shell.form(), FormMeshes::build),
                        shell.lit(),
                        shell.twoSided(),
                        shell.alignToVelocity(),
                        shell.edgeFade(),
                        table(shell.tail()),
                        table(shell.head()));
            case Render.Beam(Bolt bolt) -> new Lightning(bolt, Table.of(bolt.taper(), bakery));
            case Render.Strip(Streamer streamer) -> new Threaded(streamer);
        };
    }

    private Card card(Render.Sprite sprite, boolean isMote) {
        SpriteSheet sheet = Orders.sheetOf(project, sprite)
                .filter(found -> assets.image(project, found.imageId()).isPresent())
                .orElse(null);
        SpriteStyle.Grid grid =
                sheet == null ? SpriteStyle.Grid.WHOLE : grid(sheet, tailor.image(sheet.imageId()), isMote);
        Vec3 axis = sprite.axis().length() > 0 ? sprite.axis().unit() : new Vec3(0, 1, 0);
        return new Card(
                isMote
                        ? new SpriteStyle(grid, sprite.facing(), axis, sprite.stretch(), sprite.pivot(), true)
                        : SpriteStyle.plain(grid),
                sheet == null
                        ? Flipbook.still()
                        : new Flipbook(
                                atLeastOne(sheet.frameCount()),
                                sheet.animationSpeed(),
                                table(sprite.frameOverLife()),
                                sprite.randomStartFrame(),
                                sprite.blendFrames()));
    }

    /**
     * Confetti anchors the grid to the image's bottom left corner. Mote anchors it top left, and can work out a frame's
     * size.
     */
    private static SpriteStyle.Grid grid(SpriteSheet sheet, Pixels pixels, boolean isMote) {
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

    private PathOutfit path(Emitter emitter, PathStyle style) {
        Tailor.Order order = Orders.path(emitter, style);
        if (emitter.dialect() == Dialect.CONFETTI) {
            return new PathOutfit(
                    tailor.forConfetti(order.imageId(), Texture.Sampling.NEAREST_REPEATED), style, null, null);
        }
        return new PathOutfit(
                tailor.forMote(order, emitter.shading(), false),
                style,
                table(style.widthCurve()),
                style.gradient() == null ? null : Table.of(style.gradient(), bakery));
    }

    private @Nullable Table table(@Nullable Curve curve) {
        return curve == null ? null : Table.of(curve, bakery);
    }

    private static long atLeastOne(int count) {
        return Math.max(Integer.toUnsignedLong(count), 1);
    }
}
