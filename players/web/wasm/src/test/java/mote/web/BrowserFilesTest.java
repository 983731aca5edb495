package mote.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import mote.app.AppServices;
import mote.cli.CapturedCommandLine;
import mote.html.GallerySite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Has the command line write the pages and the pictures that the tests in {@code test/drawing} then open. */
class BrowserFilesTest {
    private static final Path FILES = Path.of("target/browser-files").toAbsolutePath();
    /** ExpectedResults has written them. */
    private static final Path EXPORTS = Path.of("target/expected/presets").toAbsolutePath();

    private static final Path FIXTURE = Path.of("../test/fixtures/page.mote");

    private static List<String> mote(Object... arguments) {
        List<String> words = Stream.of(arguments).map(String::valueOf).toList();
        CapturedCommandLine.run(words);
        return words;
    }

    private static Path page(Object source, Path page) {
        mote("export", source, "--target", "html", "-o", page);
        return page;
    }

    private static List<String> render(Object source, String name, int step) {
        return mote(
                "render",
                source,
                "--step",
                step,
                "--size",
                "320x180",
                "--samples",
                1,
                "-o",
                FILES.resolve(name + ".png"));
    }

    /** Between them they have meshes, soft particles, heat haze, materials, trails, beams, bloom and flare. */
    @Test
    void pictures() throws IOException {
        List<String> commands = new ArrayList<>();
        for (String preset : List.of("campfire", "portal", "lightning")) {
            Path export = EXPORTS.resolve(preset + ".json");
            List<String> command = render(export, preset, 25);
            commands.add(String.join("\t", command.subList(1, command.size())));
            assertThat(FILES.resolve(preset + ".png")).isNotEmptyFile();
        }
        Files.write(FILES.resolve("renders.txt"), commands);
    }

    @Test
    void pagesHaveNoPathAndNoTextThatCouldBeMarkup(@TempDir Path folder) throws IOException {
        Path flat = Files.writeString(
                folder.resolve("flat.mote"),
                Files.readString(FIXTURE).replace("\"look\"", "\"plane\": {\"pixelsPerMetre\": 60}, \"look\""));
        page("preset:sword-slash", FILES.resolve("sword-slash.html"));
        page(FIXTURE, FILES.resolve("page.html"));
        page(
                Files.writeString(
                        folder.resolve("unframed.mote"),
                        Files.readString(FIXTURE).replaceFirst("\"camera\".*", "")),
                FILES.resolve("unframed.html"));
        String text = Files.readString(page(flat, FILES.resolve("flat.html")));
        render("preset:sword-slash", "sword-slash", 15);
        render(flat, "flat", 15);

        assertThat(text.contains(folder.toString()) || text.contains("<!--")).isFalse();
        assertThat(text.split("</script>")).hasSize(4);
    }

    @Test
    void aPageReplacesOnlyAPage(@TempDir Path folder) throws IOException {
        Path page = page(FIXTURE, folder.resolve("effect.html"));
        byte[] first = Files.readAllBytes(page);
        Path other = Files.writeString(folder.resolve("index.html"), "<p>My site");

        assertThat(page(FIXTURE, page)).hasBinaryContent(first);
        assertThatThrownBy(() -> page(FIXTURE, other)).hasMessageContaining("would be lost");
        assertThatThrownBy(() -> mote("gallery", "-o", folder)).hasMessageContaining("would be lost");
        assertThatThrownBy(() -> page(FIXTURE, folder.resolve("effect.json")))
                .hasMessageContaining("must end in .html");
        assertThat(other).hasContent("<p>My site");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("effect.html", "index.html");
    }

    @Test
    void aGalleryHasOneEngine() throws IOException {
        Path gallery = FILES.resolve("gallery");
        GallerySite.write(AppServices.load(""), List.of("lightning", "plexus"), gallery);

        assertThat(Files.size(gallery.resolve("plexus.html"))).isLessThan(Files.size(gallery.resolve("mote.js")));
    }
}
