package mote.editor.panel.inspector;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import mote.editor.context.AssetImport;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.edit.AssetCreator;
import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.DisplayNames;
import mote.editor.model.edit.FlipbookDefaults;
import mote.editor.ui.control.DropDown;
import mote.editor.ui.control.ModelThumbnails;
import mote.editor.ui.control.SearchItem;
import mote.editor.ui.control.TextureThumbnails;
import mote.editor.ui.control.Widgets;
import mote.interop.model.Mannequin;
import mote.kernel.schema.ValueType;
import mote.model.asset.LoadResult;
import mote.model.asset.RgbaImage;
import mote.model.asset.TriangleMesh;
import mote.model.format.AssetMessageNames;
import mote.model.project.Asset;
import mote.model.project.AssetLibrary;
import mote.model.project.FileRef;
import mote.model.project.SpriteSheet;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTexture;
import mote.preset.texture.BuiltInTextures;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;
import org.kordamp.ikonli.material2.Material2MZ;

/** Picks an image, a model or a sound: one from disk, one that the project has, or one of Mote's own. */
final class AssetFilePicker extends ValueEditor {
    private static final double THUMBNAIL = 32;

    private final DropDown dropDown = new DropDown(this::items);
    private final ImageView thumbnail = new ImageView();
    private final EditorContext context;
    private final String list;

    AssetFilePicker(PropertyItem item) {
        super(item);
        context = item.context();
        list = ((ValueType.Reference) item.values().type()).list();
        dropDown.valueLabel()
                .setGraphic(isSound() ? new FontIcon(Material2MZ.VOLUME_UP) : TextureThumbnails.frame(thumbnail, 16));
        Widgets.tip(dropDown, () -> file().map(FileRef::path).orElse(""));
    }

    @Override
    public Region getEditor() {
        return dropDown;
    }

    @Override
    public void setValue(MultiSelectionValue values) {
        Optional<FileRef> file = file();
        Object content = file.isEmpty() ? null : loaded(file.get()).content();
        dropDown.show(context.document().titleOf(new AssetKey(list, (Integer) values.value())), values.isMixed());
        Widgets.setPseudoClass(dropDown, "invalid", content == null);
        thumbnail.setImage(content == null || isSound() ? null : pictureOf(content));
    }

    private List<SearchItem> items() {
        List<SearchItem> items = new ArrayList<>();
        file().map(FileRef::path)
                .filter(path -> !path.isEmpty()
                        && context.document().assets().get().missing().contains(path))
                .ifPresent(missing -> items.add(SearchItem.of(
                                "Find the missing file…",
                                () -> browse(file -> AssetImport.relink(context, missing, file)))
                        .withHelp("Others that moved with it are found too.")
                        .withIcon(() -> icon(Material2AL.FIND_IN_PAGE))));
        items.add(SearchItem.of("Browse…", () -> browse(file -> use(AssetImport.pathOf(file, context))))
                .withHelp(
                        isImage()
                                ? "A PNG, JPEG, TGA, BMP, PSD, WebP or TIFF file."
                                : isSound() ? "A WAV file." : "An OBJ, glTF, GLB or FBX file.")
                .withIcon(() -> icon(Material2AL.FOLDER_OPEN)));
        for (Asset<?> asset : context.document().project().assets().list(list)) {
            if (asset.value() instanceof FileRef file
                    && !file.path().isEmpty()
                    && !file.path().startsWith(FileRef.BUILT_IN)) {
                LoadResult<?> loaded = loaded(file);
                SearchItem item =
                        item(file.path()).withHelp(loaded.content() == null ? "Missing: " + file.path() : file.path());
                Object content = loaded.content();
                items.add(content == null || isSound() ? item : item.withIcon(() -> thumbnailOf(() -> content, 1, 1)));
            }
        }
        for (BuiltInTexture texture : isImage() ? BuiltInTextures.all() : List.<BuiltInTexture>of()) {
            items.add(item(FileRef.BUILT_IN + texture.name())
                    .withNote("built in")
                    .withHelp(texture.description())
                    .withIcon(() -> thumbnailOf(texture::pixels, texture.columns(), texture.rows())));
        }
        if (list.equals(AssetLibrary.MODELS)) {
            items.add(item(FileRef.BUILT_IN + Mannequin.NAME)
                    .withNote("built in")
                    .withIcon(() -> thumbnailOf(Mannequin::model, 1, 1)));
        }
        for (String model : isImage() || isSound() ? List.<String>of() : BuiltInModels.names()) {
            items.add(item(FileRef.BUILT_IN + model)
                    .withNote("built in")
                    .withIcon(() -> thumbnailOf(() -> BuiltInModels.named(model).orElseThrow(), 1, 1)));
        }
        return items;
    }

    private SearchItem item(String path) {
        return SearchItem.of(DisplayNames.ofFile(path), () -> use(path))
                .currentIf(file().equals(Optional.of(new FileRef(path))));
    }

    /**
     * A thumbnail of one frame of a sheet. Built-in textures are generated on first use, which is too slow for this
     * thread.
     */
    private static Region thumbnailOf(Supplier<?> content, int columns, int rows) {
        ImageView view = new ImageView();
        var _ = CompletableFuture.supplyAsync(() -> pictureOf(content.get()))
                .thenAcceptAsync(
                        image -> {
                            double width = image.getWidth() / columns;
                            double height = image.getHeight() / rows;
                            view.setViewport(new Rectangle2D(0, Math.floor(rows / 3.0) * height, width, height));
                            view.setImage(image);
                        },
                        Platform::runLater);
        return TextureThumbnails.frame(view, THUMBNAIL);
    }

    private static Image pictureOf(Object content) {
        return content instanceof RgbaImage pixels
                ? TextureThumbnails.of(pixels)
                : ModelThumbnails.of((TriangleMesh) content);
    }

    private static Region icon(Ikon icon) {
        return Widgets.styled(new StackPane(new FontIcon(icon)), "icon-frame");
    }

    private void browse(Consumer<Path> then) {
        Path folder = file().map(this::loaded)
                .map(LoadResult::file)
                .map(Path::getParent)
                .orElse(context.document().location().getValue().folder());
        context.files()
                .chooseToOpen(
                        "Choose the " + AssetMessageNames.kindOf(list),
                        isImage()
                                ? FileDialogs.Kind.IMAGES
                                : isSound() ? FileDialogs.Kind.SOUNDS : FileDialogs.Kind.MODELS,
                        folder)
                .ifPresent(then);
    }

    private void use(String path) {
        MultiSelectionValue references = getValue();
        AssetImport.load(
                context,
                list,
                path,
                () -> propertyItem.edit("Use " + DisplayNames.ofFile(path), references, (draft, reference) -> {
                    draft.set(
                            reference, new AssetCreator(draft).file(list, path).id());
                    AssetKey.containing(reference, draft.project())
                            .filter(owner -> owner.list().equals(AssetLibrary.SPRITE_SHEETS))
                            .filter(_ ->
                                    Objects.requireNonNull(draft.node(reference).parent())
                                                    .value()
                                            instanceof SpriteSheet)
                            .ifPresent(sheet -> FlipbookDefaults.applyBaked(
                                    draft, sheet, context.document().assets().get()));
                }));
    }

    private Optional<FileRef> file() {
        return AssetKey.referredToBy(getValue().first())
                .flatMap(asset -> asset.in(context.document().project()))
                .map(asset -> (FileRef) asset.value());
    }

    private LoadResult<?> loaded(FileRef file) {
        return context.document().assets().get().file(list, file);
    }

    private boolean isSound() {
        return list.equals(AssetLibrary.SOUNDS);
    }

    private boolean isImage() {
        return list.equals(AssetLibrary.IMAGES);
    }
}
