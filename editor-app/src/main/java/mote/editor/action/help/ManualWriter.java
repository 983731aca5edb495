package mote.editor.action.help;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.ext.heading.anchor.HeadingAnchorExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.commonmark.renderer.text.TextContentRenderer;

/** Writes the manual as HTML, by following its links from the contents page. */
final class ManualWriter {
    static final String CONTENTS = "README.md";

    private static final List<Extension> EXTENSIONS =
            List.of(TablesExtension.create(), HeadingAnchorExtension.create());
    private static final String PAGE = """
            <!doctype html>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width">
            <title>Mote manual</title>
            <style>
            :root { color-scheme: light dark; }
            body { font: 16px/1.55 system-ui, sans-serif; max-width: 60em; margin: 2em auto; padding: 0 1em; }
            img { max-width: 100%; }
            table { border-collapse: collapse; }
            td, th { border: 1px solid #8886; padding: .3em .7em; text-align: left; vertical-align: top; }
            pre { background: #8882; padding: 1em; overflow: auto; }
            </style>
            <nav><a href="README.html">Contents</a></nav>
            """;

    private final Path folder;
    private final Set<String> written = new HashSet<>();

    private ManualWriter(Path folder) {
        this.folder = folder;
    }

    static void writeTo(Path folder) throws IOException {
        new ManualWriter(folder).write(CONTENTS);
    }

    /** Returns the name of a page's HTML, or any other file's own. */
    static String htmlNameOf(String file) {
        return file.replaceFirst("\\.md(#|$)", ".html$1");
    }

    private void write(String file) throws IOException {
        try (InputStream in = written.add(file) ? ManualWriter.class.getResourceAsStream("manual/" + file) : null) {
            if (in == null) {
                return;
            }
            Path out = folder.resolve(htmlNameOf(file));
            Files.createDirectories(out.resolveSibling(""));
            Files.write(
                    out,
                    file.endsWith(".md")
                            ? render(new String(in.readAllBytes(), StandardCharsets.UTF_8))
                                    .getBytes(StandardCharsets.UTF_8)
                            : in.readAllBytes());
        }
    }

    private String render(String markdown) throws IOException {
        Node page = Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
        List<String> linked = new ArrayList<>();
        page.accept(new AbstractVisitor() {
            @Override
            public void visit(Link link) {
                String target = link.getDestination();
                if (target.startsWith("../")) {
                    // It leads into the source code, which the application does not have.
                    Text plain = new Text(TextContentRenderer.builder().build().render(link.getFirstChild()));
                    link.insertAfter(plain);
                    link.unlink();
                } else if (!target.contains(":")) {
                    linked.add(target.replaceFirst("#.*", ""));
                    link.setDestination(htmlNameOf(target));
                }
            }

            @Override
            public void visit(Image image) {
                linked.add(image.getDestination());
            }
        });
        for (String file : linked) {
            if (file.contains(".")) {
                write(file);
            }
        }
        return PAGE
                + HtmlRenderer.builder()
                        .extensions(EXTENSIONS)
                        .escapeHtml(true)
                        .build()
                        .render(page);
    }
}
