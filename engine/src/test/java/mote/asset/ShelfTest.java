package mote.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
    private final List<Integer> decoded = new ArrayList<>();

    /** Holds 100 bytes. Files grow tenfold, and are known beforehand to double. */
    private final Shelf<Integer> shelf = new Shelf<>(
            file -> {
                decoded.add(file.length);
                return file.length;
            },
            file -> 2L * file.length,
            length -> 10L * length,
            1 << 20,
            100);

    @TempDir
    Path folder;

    @Test
    void whatDoesNotFitIsLeftOutUntilThereIsRoom() throws IOException {
        Path six = fileOf(6);
        Path seven = fileOf(7);
        Path one = fileOf(1);

        for (int load = 0; load < 2; load++) {
            assertThat(Stream.of(six, six, seven, one).map(shelf::load))
                    .map(Loaded::content)
                    .containsExactly(6, 6, null, null);
            shelf.forgetUnused();
        }
        assertThat(decoded).containsExactly(6, 7);
        assertThat(Stream.of(seven, one).map(shelf::load)).map(Loaded::content).containsExactly(7, 1);
    }

    @Test
    void aFileThatIsTooLargeIsNotRead() throws IOException {
        assertThat(shelf.load(fileOf((1 << 20) + 1)).failure()).isEqualTo("it is larger than 1 MB");
        assertThat(decoded).isEmpty();
    }

    @Test
    void aFileThatIsKnownNotToFitIsNotDecoded() throws IOException {
        assertThat(shelf.load(fileOf(51)).failure()).contains("needs more than");
        assertThat(decoded).isEmpty();
    }

    private Path fileOf(int bytes) throws IOException {
        return Files.write(folder.resolve(bytes + ".bin"), new byte[bytes]);
    }
}
