package mote.base.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UploadCacheTest {
    private final List<String> created = new ArrayList<>();
    private final List<String> deleted = new ArrayList<>();
    private final UploadCache<String, Integer> uploads =
            new UploadCache<>(this::create, id -> deleted.add(created.get(id)));

    @Test
    void keepsWhatIsInUseAndDeletesWhatHasLongBeenIdle() {
        uploads.get("idle");
        for (int frame = 0; frame <= UploadCache.IDLE_FRAMES; frame++) {
            assertThat(deleted).isEmpty();
            uploads.get("busy");
            uploads.endFrame();
        }
        assertThat(created).containsExactly("idle", "busy");
        assertThat(deleted).containsExactly("idle");
    }

    @Test
    void aFloodOfContentIsKeptOnlyWhileItIsDrawn() {
        for (int frame = 0; frame < 5; frame++) {
            IntStream.range(0, 1000).forEach(i -> uploads.get("texture " + i));
            uploads.endFrame();
        }
        assertThat(created).hasSize(1000);
        uploads.endFrame();
        uploads.endFrame();
        assertThat(deleted).hasSize(1000 - 256);
    }

    @Test
    void keepsWhatIsPinnedHoweverLongItIsIdle() {
        uploads.pin("pinned", this);
        uploads.get("idle");
        IntStream.rangeClosed(0, UploadCache.IDLE_FRAMES).forEach(_ -> uploads.endFrame());

        assertThat(deleted).containsExactly("idle");
    }

    private int create(String content) {
        created.add(content);
        return created.size() - 1;
    }
}
