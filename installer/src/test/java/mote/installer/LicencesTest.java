package mote.installer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LicencesTest {
    @Test
    void aLibraryGetsItsNoticeOnceAndMotesOwnJarsNone() throws IOException {
        String text = Licences.of(Stream.of("engine-1.jar", "lwjgl-3.jar", "lwjgl-stb-3.jar", "joml-1.jar")
                .map(Path::of)
                .toList());

        assertThat(text)
                .containsOnlyOnce("Redistribution and use")
                .containsOnlyOnce("Permission is hereby granted")
                .contains("LWJGL", "JOML");
    }

    @Test
    void aLibraryThatIsNotListedStopsTheBuild() {
        assertThatThrownBy(() -> Licences.of(List.of(Path.of("novelty-2.jar"))))
                .hasMessage("add the licence of novelty-2.jar to libraries.txt");
    }
}
