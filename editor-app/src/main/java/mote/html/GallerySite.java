package mote.html;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import mote.app.AppServices;
import mote.bake.output.AnimatedThumbnail;
import mote.base.file.FileTransaction;
import mote.base.problem.TargetRuntime;
import mote.interop.export.PreparedExport;
import mote.model.asset.AssetLoader;
import mote.model.format.UnreadableProjectException;
import mote.model.project.Project;
import mote.preset.Presets;

/** A static site of presets: an index with thumbnails, a page for each, and the script that those share. */
public final class GallerySite {

    private GallerySite() {}

    /** Writes all of it or nothing, and returns its index. It replaces only an earlier gallery's files. */
    public static Path write(AppServices services, List<String> presets, Path folder) throws IOException {
        Path index = folder.resolve("index.html");
        List<String> tiles = new ArrayList<>();
        try (FileTransaction transaction = new FileTransaction()) {
            EffectPage.requireReplaceable(index);
            EffectPage.requireReplaceable(folder.resolve(EffectPage.SHARED_SCRIPT));
            transaction.write(folder.resolve(EffectPage.SHARED_SCRIPT), EffectPage.sharedScript());
            for (String name : presets) {
                tiles.add(addPreset(services, name, folder, transaction));
            }
            transaction.write(
                    index,
                    Template.fill(
                                    "gallery",
                                    "img-src 'self' data:",
                                    Map.of("tiles", String.join("\n", tiles), "style", frameTimes(presets)))
                            .getBytes(StandardCharsets.UTF_8));
            transaction.commit();
        } catch (UnreadableProjectException e) {
            throw new AssertionError("the presets are tested", e);
        }
        return index;
    }

    /** Returns the rules that play each thumbnail at its own rate. */
    private static String frameTimes(List<String> presets) {
        return presets.stream()
                .map(name -> "[href=\"" + name + ".html\"] { --frame: "
                        + Math.round(1000
                                / AnimatedThumbnail.rateOf(
                                        Presets.thumbnail(name).orElseThrow())) + "ms; }\n")
                .collect(Collectors.joining());
    }

    /** Returns its tile. */
    private static String addPreset(AppServices services, String name, Path folder, FileTransaction transaction)
            throws IOException, UnreadableProjectException {
        Path file = folder.resolve(name + ".html");
        Path thumbnail = folder.resolve(name + ".jpg");
        EffectPage.requireReplaceable(file);
        if (Files.exists(thumbnail) && !Files.exists(file)) {
            throw new FileSystemException(
                    thumbnail.toString(),
                    null,
                    "it is not a gallery's, and would be lost; choose another folder, or move it away");
        }
        Project project = services.preset(name).project();
        AssetLoader loader = services.newAssetLoader();
        EffectPage page = new EffectPage(
                PreparedExport.of(services.schema(), TargetRuntime.MOTE, project, loader.load(project, Path.of(""))),
                loader,
                name);
        transaction.write(file, page.inGallery());
        transaction.write(thumbnail, Presets.thumbnail(name).orElseThrow());
        return """
                <li><a href="%1$s.html"><div><img src="%1$s.jpg" alt="" loading="lazy"></div><h2>%2$s</h2><p>%3$s</p></a></li>""".formatted(name, Template.escape(page.title()), Template.escape(project.description()));
    }
}
