package mote.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files that are generated from the code, and committed so that a change to them is seen. */
public final class Reference {
    private Reference() {}

    public static void assertCurrent(String file, String generated) throws IOException {
        if (System.getProperty("mote.regenerate") != null) {
            Files.writeString(Path.of(file), generated);
        }
        assertThat(Path.of(file))
                .as("%s is stale: run ./check -Dmote.regenerate, and review the change", file)
                .usingCharset(StandardCharsets.UTF_8)
                .hasContent(generated);
    }
}
