package mote.html;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import mote.base.file.FileTransaction;
import mote.base.file.InputFiles;
import mote.base.json.JsonWriter;
import mote.interop.export.ExportConverter;
import mote.interop.export.PreparedExport;
import mote.model.asset.AssetLoader;

/** A web page that plays one export. */
public final class EffectPage {
    /** The script that the pages of a gallery share. */
    static final String SHARED_SCRIPT = "mote.js";

    private static final String MARK = "<meta name=\"generator\" content=\"Mote\">";

    /** How many bytes into a page its mark lies at most. */
    private static final int MARK_LIMIT = 1024;

    private static final String BACK_LINK = """
            <a class="back" href="index.html" title="All effects" aria-label="All effects">\
            <svg viewBox="0 0 24 24"><path d="M14.5 5.5 8 12l6.5 6.5"/></svg></a>""";

    private final PreparedExport export;
    private final AssetLoader loader;
    private final String title;

    /**
     * @param export one for Mote
     * @param name the project's file's, without its extension, from which the title is made
     */
    public EffectPage(PreparedExport export, AssetLoader loader, String name) {
        this.export = export;
        this.loader = loader;
        String words = name.replaceAll("[-_\\s]+", " ").strip();
        title = words.isEmpty() ? "Effect" : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** Writes it as one file that needs no other. It replaces only an earlier page. */
    public void write(Path out, InputFiles inputs) throws IOException {
        inputs.requireNotAmong(out);
        requireReplaceable(out);
        String script = Template.resource("page.js");
        String scripts = "<script id=\"mote-engine\" type=\"application/gzip\">" + engine() + "</script>\n<script>"
                + script + "</script>";
        try (FileTransaction transaction = new FileTransaction()) {
            transaction.write(out, render(Template.hashOf(script), scripts, ""));
            transaction.commit();
        }
    }

    String title() {
        return title;
    }

    /** Returns it as a page of a gallery, which has the engine beside it. */
    byte[] inGallery() throws IOException {
        return render("'self'", "<script src=\"" + SHARED_SCRIPT + "\"></script>", BACK_LINK);
    }

    /** It is a script, and not a file to fetch, so that a gallery also opens from disk. */
    static byte[] sharedScript() throws IOException {
        return ("// " + MARK
                        + "\ndocument.head.append(Object.assign(document.createElement('script'), {id: 'mote-engine', type: 'application/gzip', text: '"
                        + engine() + "'}));\n" + Template.resource("page.js"))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Throws an exception that names the file, unless it is absent, empty or written by Mote. */
    static void requireReplaceable(Path file) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream in = Files.newInputStream(file)) {
                if (!new String(in.readNBytes(MARK_LIMIT), StandardCharsets.ISO_8859_1).contains(MARK)) {
                    throw new FileSystemException(
                            file.toString(),
                            null,
                            "it is not a page that Mote has written, and would be lost; choose another name, or move it away");
                }
            }
        }
    }

    private byte[] render(String scriptSource, String scripts, String backLink) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        byte[] json = new ExportConverter(export, loader).convert((_, extension, bytes) -> {
            String path = files.size() + "." + extension;
            // A page plays no sounds.
            if (!extension.equals("wav")) {
                files.put(path, bytes);
            }
            return path;
        });
        files.put("effect.json", json);
        // Nothing without a "<" can end a script element, or start a comment in one.
        String data = JsonWriter.oneLine(PageData.of(export, files)).replace("<", "\\u003c");
        return Template.fill(
                        "page",
                        "img-src data:; script-src 'wasm-unsafe-eval' " + scriptSource,
                        Map.of(
                                "title",
                                Template.escape(title),
                                "description",
                                Template.escape(export.project().description()),
                                "back",
                                backLink,
                                "data",
                                data,
                                "scripts",
                                scripts))
                .getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the WebAssembly, gzipped and in base 64. */
    private static String engine() throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream("mote.wasm.gz")) {
            if (in == null) {
                throw new IOException(
                        "this build of Mote lacks the engine for browsers; start it through its launcher");
            }
            return Base64.getEncoder().encodeToString(in.readAllBytes());
        }
    }
}
