package mote.editor.panel.outliner;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import mote.editor.model.document.Document;
import mote.editor.model.edit.AssetKey;
import mote.editor.ui.control.HdrColor;
import mote.editor.ui.control.ModelThumbnails;
import mote.editor.ui.control.TextureThumbnails;
import mote.kernel.curve.Gradient;
import mote.kernel.schema.Node;
import mote.model.asset.LoadedAssets;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.project.Emitter;
import mote.model.project.FileRef;
import mote.model.project.Material;
import mote.model.project.ParametricShape;
import mote.model.project.Project;
import mote.model.project.SpriteSheet;
import mote.render.build.MaterialPreview;
import mote.render.build.ParametricMeshBuilder;
import mote.spi.Rgba;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** A small picture of one of an emitter's particles: its texture, its material graph or its mesh, in its colour. */
final class EmitterThumbnail extends StackPane {
    private static final int SIDE = 20;

    /** The fraction of its life at which a particle is shown. Many fade in first. */
    private static final float AGE = 0.3f;

    private final ImageView view = new ImageView();
    private final GraphThumbnails graphs;
    private volatile @Nullable Look shown;

    /**
     * @param shape an image, a model or a parametric shape; null for a plain square
     * @param graph the material, if a graph shades an image or a square
     */
    private record Look(@Nullable Object shape, @Nullable Material graph, int columns, int rows, Color tint) {}

    EmitterThumbnail(GraphThumbnails graphs) {
        this.graphs = graphs;
        getChildren().add(TextureThumbnails.frame(view, SIDE));
    }

    void show(AssetKey emitter, Document document) {
        Look look = emitter.nodeIn(document.root())
                .map(node -> lookOf(node, document))
                .orElse(null);
        if (look != null && !look.equals(shown)) {
            shown = look;
            // A large texture or model takes too long for this thread.
            var _ = withGraphRendered(look, emitter, document)
                    .thenApplyAsync(EmitterThumbnail::paint)
                    .thenAcceptAsync(
                            image -> view.setImage(look.equals(shown) ? image : view.getImage()), Platform::runLater);
        }
    }

    private CompletableFuture<Look> withGraphRendered(Look look, AssetKey emitter, Document document) {
        Material material = look.graph();
        if (material == null) {
            return CompletableFuture.completedFuture(look);
        }
        Project project = document.project();
        LoadedAssets assets = document.assets().get();
        Emitter user = (Emitter) emitter.in(project).orElseThrow().value();
        return graphs.render(() -> new MaterialPreview(project, assets, material, user), AGE, () -> look.equals(shown))
                .thenApply(image -> image.map(pixels -> new Look(pixels, null, 1, 1, look.tint()))
                        .orElse(look));
    }

    private static Look lookOf(Node emitter, Document document) {
        List<Object> render = valuesIn(emitter.child("renderConfiguration").orElseThrow(), document.root());
        LoadedAssets assets = document.assets().get();
        Object shape = firstOf(ParametricShape.class, render)
                .map(Object.class::cast)
                .or(() -> firstOf(FileRef.class, render)
                        .map(file -> assets.model(file).content() != null
                                ? assets.model(file).content()
                                : assets.image(file).content()))
                .orElse(null);
        Optional<SpriteSheet> sheet = firstOf(SpriteSheet.class, render);
        int columns = Math.max(sheet.map(SpriteSheet::rowFrameCount).orElse(1), 1);
        return new Look(
                shape,
                firstOf(Material.class, valuesIn(emitter.child("shading").orElseThrow(), document.root()))
                        .filter(material -> material.graph() != null && (shape == null || shape instanceof RgbaImage))
                        .orElse(null),
                columns,
                Math.max(Math.ceilDiv(sheet.map(SpriteSheet::frameCount).orElse(1), columns), 1),
                tintOf(emitter, document.root()));
    }

    /** Multiplies its spawn colour by its first gradient, and makes a dark result bright enough to see. */
    private static Color tintOf(Node emitter, Node root) {
        Vector3f light = new Vector3f(1);
        for (String key : List.of("particleSpawnerId", "visualBehaviorIds")) {
            valuesIn(emitter.child(key).orElseThrow(), root).stream()
                    .flatMap(value -> value instanceof Gradient gradient
                            ? Stream.of(gradient.colorAt(AGE))
                            : value instanceof Rgba color ? Stream.of(color) : Stream.empty())
                    .findFirst()
                    .ifPresent(color -> light.mul(color.r(), color.g(), color.b()));
        }
        HdrColor color = HdrColor.of(new Rgba(light.x, light.y, light.z, 1));
        return color.withSaturationAndBrightness(color.saturation(), Math.max(color.brightness(), 0.6))
                .opaque();
    }

    /** Returns every value beneath a node, and in the assets that it refers to, parents first. */
    private static List<Object> valuesIn(Node start, Node root) {
        List<Object> values = new ArrayList<>();
        start.walk(node -> {
            Optional.ofNullable(node.value()).ifPresent(values::add);
            AssetKey.referredToBy(node)
                    .filter(asset -> asset.isPart() || asset.isFile())
                    .flatMap(asset -> asset.nodeIn(root))
                    .ifPresent(asset -> values.addAll(valuesIn(asset, root)));
        });
        return values;
    }

    private static <T> Optional<T> firstOf(Class<T> type, List<Object> values) {
        return values.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    private static Image paint(Look look) {
        Image whole = switch (look.shape()) {
            case RgbaImage pixels -> TextureThumbnails.of(pixels);
            case TriangleMesh model -> ModelThumbnails.of(model);
            case ParametricShape shape -> ModelThumbnails.of(ParametricMeshBuilder.build(shape));
            case null, default -> null;
        };
        int width = whole == null ? SIDE : Math.max((int) whole.getWidth() / look.columns(), 1);
        int height = whole == null ? SIDE : Math.max((int) whole.getHeight() / look.rows(), 1);
        int top = whole == null ? 0 : Math.min(((int) (AGE * look.rows())) * height, (int) whole.getHeight() - height);
        WritableImage image = new WritableImage(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                Color texel =
                        whole == null ? Color.WHITE : whole.getPixelReader().getColor(x, top + y);
                image.getPixelWriter()
                        .setColor(
                                x,
                                y,
                                Color.color(
                                        texel.getRed() * look.tint().getRed(),
                                        texel.getGreen() * look.tint().getGreen(),
                                        texel.getBlue() * look.tint().getBlue(),
                                        Math.sqrt(texel.getOpacity())));
            }
        }
        return image;
    }
}
