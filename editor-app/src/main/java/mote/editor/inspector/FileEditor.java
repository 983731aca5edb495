package mote.editor.inspector;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import mote.asset.Assets;
import mote.asset.Loaded;
import mote.asset.Pixels;
import mote.editor.control.Chooser;
import mote.editor.control.Offer;
import mote.editor.control.Thumbnails;
import mote.editor.control.Widgets;
import mote.editor.edit.Additions;
import mote.editor.edit.AssetKey;
import mote.editor.edit.Titles;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Imports;
import mote.editor.studio.Studio;
import mote.format.Names;
import mote.preset.model.BuiltInModels;
import mote.preset.texture.BuiltInTexture;
import mote.preset.texture.BuiltInTextures;
import mote.project.Asset;
import mote.project.FileRef;
import mote.project.Library;
import mote.schema.ValueType;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** Picks an image or a model: one from disk, one that the project has, or one of Mote's own. */
final class FileEditor extends ValueEditor {
    private static final double THUMBNAIL = 32;

    private final Chooser chooser = new Chooser(this::offers);
    private final ImageView thumbnail = new ImageView();
    private final Studio studio;
    private final String list;

    FileEditor(Setting setting) {
        super(setting);
        studio = setting.studio();
        list = ((ValueType.Reference) setting.values().type()).list();
        if (isImage()) {
            chooser.face().setGraphic(Thumbnails.frame(thumbnail, 16));
        }
        Widgets.tip(chooser, () -> file().map(FileRef::path).orElse(""));
    }

    @Override
    public Region getEditor() {
        return chooser;
    }

    @Override
    public void setValue(Bundle values) {
        Optional<FileRef> file = file();
        Object content = file.isEmpty() ? null : loaded(file.get()).content();
        chooser.show(studio.document().titleOf(new AssetKey(list, (Integer) values.value())), values.isMixed());
        Widgets.mark(chooser, "invalid", content == null);
        thumbnail.setImage(content instanceof Pixels pixels ? Thumbnails.of(pixels) : null);
    }

    private List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        file().map(FileRef::path)
                .filter(studio.document().assets().get().missing()::contains)
                .ifPresent(missing -> offers.add(Offer.of(
                                "Find the missing file…", () -> browse(file -> Imports.relink(studio, missing, file)))
                        .explained("Others that moved with it are found too.")
                        .pictured(() -> icon(Material2AL.FIND_IN_PAGE))));
        offers.add(Offer.of("Browse…", () -> browse(file -> use(Imports.pathOf(file, studio))))
                .explained(
                        isImage() ? "A PNG, JPEG, TGA, BMP, PSD, WebP or TIFF file." : "An OBJ, glTF, GLB or FBX file.")
                .pictured(() -> icon(Material2AL.FOLDER_OPEN)));
        for (Asset<?> asset : studio.document().project().assets().list(list)) {
            if (asset.value() instanceof FileRef file && !file.path().startsWith(FileRef.BUILT_IN)) {
                Loaded<?> loaded = loaded(file);
                Offer offer = offer(file.path())
                        .explained(loaded.content() == null ? "Missing: " + file.path() : file.path());
                offers.add(
                        loaded.content() instanceof Pixels pixels
                                ? offer.pictured(() -> picture(() -> pixels, 1, 1))
                                : offer);
            }
        }
        for (BuiltInTexture texture : isImage() ? BuiltInTextures.all() : List.<BuiltInTexture>of()) {
            offers.add(offer(FileRef.BUILT_IN + texture.name())
                    .noting("built in")
                    .explained(texture.description())
                    .pictured(() -> picture(texture::pixels, texture.columns(), texture.rows())));
        }
        for (String model : isImage() ? List.<String>of() : BuiltInModels.names()) {
            offers.add(offer(FileRef.BUILT_IN + model).noting("built in"));
        }
        return offers;
    }

    private Offer offer(String path) {
        return Offer.of(Titles.ofFile(path), () -> use(path)).currentIf(file().equals(Optional.of(new FileRef(path))));
    }

    /** One frame of a sheet. Mote's textures are painted when first asked for, which is too slow for this thread. */
    private static Region picture(Supplier<Pixels> pixels, int columns, int rows) {
        ImageView view = new ImageView();
        var _ = CompletableFuture.supplyAsync(() -> Thumbnails.of(pixels.get()))
                .thenAcceptAsync(
                        image -> {
                            double width = image.getWidth() / columns;
                            double height = image.getHeight() / rows;
                            view.setViewport(new Rectangle2D(0, Math.floor(rows / 3.0) * height, width, height));
                            view.setImage(image);
                        },
                        Platform::runLater);
        return Thumbnails.frame(view, THUMBNAIL);
    }

    private static Region icon(Ikon icon) {
        return Widgets.styled(new StackPane(new FontIcon(icon)), "icon-frame");
    }

    private void browse(Consumer<Path> then) {
        Path folder = file().map(this::loaded)
                .map(Loaded::file)
                .map(Path::getParent)
                .orElse(studio.document().origin().getValue().folder());
        studio.files()
                .toOpen(
                        "Choose the " + Names.kindOf(list),
                        isImage() ? FileDialogs.Kind.IMAGES : FileDialogs.Kind.MODELS,
                        folder)
                .ifPresent(then);
    }

    private void use(String path) {
        Bundle references = getValue();
        Imports.load(
                studio,
                list,
                path,
                () -> setting.edit(
                        "Use " + Titles.ofFile(path),
                        references,
                        (draft, reference) -> draft.set(
                                reference, new Additions(draft).file(list, path).id())));
    }

    private Optional<FileRef> file() {
        return AssetKey.referredToBy(getValue().first())
                .flatMap(asset -> asset.in(studio.document().project()))
                .map(asset -> (FileRef) asset.value());
    }

    private Loaded<?> loaded(FileRef file) {
        Assets assets = studio.document().assets().get();
        return isImage() ? assets.image(file) : assets.model(file);
    }

    private boolean isImage() {
        return list.equals(Library.IMAGES);
    }
}
