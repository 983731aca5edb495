package mote.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that are generated from the code, and committed so that a change to them is seen. */
public final class GeneratedFiles {
    private GeneratedFiles() {}

    /** Checks generated documentation, which follows the code. */
    public static void assertCurrent(String file, String generated) throws IOException {
        check(file, generated, "mote.regenerate", "%s is stale: run ./check -Dmote.regenerate, and review the change");
    }

    /**
     * Checks what users rely on: the golden traces and the public API. Regenerating the documentation leaves these
     * alone.
     */
    public static void assertUnchanged(String file, String generated) throws IOException {
        check(
                file,
                generated,
                "mote.accept-changes",
                "%s has changed. If that is meant, run ./check -Dmote.accept-changes, and say so in CHANGELOG.md");
    }

    private static void check(String file, String generated, String rewriteProperty, String advice) throws IOException {
        if (System.getProperty(rewriteProperty) != null) {
            Files.writeString(Path.of(file), generated);
        }
        assertThat(Path.of(file))
                .as(advice, file)
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(generated);
    }
}
