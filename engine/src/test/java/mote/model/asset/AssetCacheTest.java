package mote.model.asset;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetCacheTest {
    private final List<Integer> decoded = new ArrayList<>();

    /** A cache of 100 bytes. A file decodes to ten times its size, and its header predicts twice its size. */
    private final AssetCache<Integer> cache = new AssetCache<>(
            new AssetDecoder<>() {
                @Override
                public Integer decode(byte[] bytes, Path file, Consumer<Path> dependencies) {
                    decoded.add(bytes.length);
                    return bytes.length;
                }

                @Override
                public long decodedSize(byte[] bytes) {
                    return 2L * bytes.length;
                }
            },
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
            assertThat(Stream.of(six, six, seven, one).map(cache::load))
                    .map(LoadResult::content)
                    .containsExactly(6, 6, null, null);
            cache.evictUnused();
        }
        assertThat(decoded).containsExactly(6, 7);
        assertThat(Stream.of(seven, one).map(cache::load))
                .map(LoadResult::content)
                .containsExactly(7, 1);
    }

    @Test
    void aFileThatIsTooLargeIsNotRead() throws IOException {
        assertThat(cache.load(fileOf((1 << 20) + 1)).failure()).isEqualTo("it is larger than 1 MB");
        assertThat(decoded).isEmpty();
    }

    @Test
    void aFileThatIsKnownNotToFitIsNotDecoded() throws IOException {
        assertThat(cache.load(fileOf(51)).failure()).contains("needs more than");
        assertThat(decoded).isEmpty();
    }

    @Test
    void aFileIsDecodedAgainWhenOneThatItDependsOnAppears() throws IOException {
        Path texture = folder.resolve("texture");
        Path model = Files.writeString(folder.resolve("model"), "model");
        AssetCache<Boolean> watching = new AssetCache<>(
                (_, _, dependencies) -> {
                    dependencies.accept(texture);
                    return Files.exists(texture);
                },
                _ -> 1,
                100,
                10);
        assertThat(watching.load(model).content()).isFalse();
        watching.evictUnused();

        Files.writeString(texture, "pixels");

        assertThat(watching.load(model).content()).isTrue();
    }

    private Path fileOf(int bytes) throws IOException {
        return Files.write(folder.resolve(bytes + ".bin"), new byte[bytes]);
    }
}
