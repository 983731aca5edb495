package mote.editor.rescue;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import mote.catalog.Catalog;
import mote.disk.FileVersion;
import mote.editor.document.Origin;
import mote.editor.edit.Starter;
import mote.format.ProjectFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    private final ProjectFormat format = new ProjectFormat(Catalog.builtIn());

    @TempDir
    Path folder;

    @Test
    void workComesBackWithWhereItBelongs() throws Exception {
        Path file = folder.resolve("100% sure/a.mote");
        Work work = new Work(
                Starter.project(), new Origin("two\nlines", folder, file, List.of()), new FileVersion(file, "then"));
        Path page = Files.writeString(folder.resolve("work.mote"), work.toText(format));

        assertThat(Work.read(page, format)).isEqualTo(work);
    }

    @Test
    void eachPageIsOfferedToOneEditorNewestFirstUntilDiscarded() throws IOException {
        Page older = writtenAt(1000);
        Page newer = writtenAt(2000);
        assertThat(Page.abandoned(folder)).isEmpty();
        older.release();
        newer.release();

        Page first = Page.abandoned(folder).orElseThrow();
        Page second = Page.abandoned(folder).orElseThrow();
        assertThat(List.of(first.file(), second.file())).containsExactly(newer.file(), older.file());

        first.discard();
        second.setAside();
        assertThat(Page.abandoned(folder)).isEmpty();
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(older.file().resolveSibling("damaged.mote")).hasContent("work");
    }

    @Test
    void anOrderlyCloseLeavesNothing() throws IOException {
        try (Journal journal = new Journal(folder, format, _ -> {})) {
            journal.continueOn(writtenAt(1000));
        }
        assertThat(folder).isEmptyDirectory();
    }

    private Page writtenAt(long millis) throws IOException {
        Page page = Page.blank(folder);
        Files.setLastModifiedTime(Files.writeString(page.file(), "work"), FileTime.fromMillis(millis));
        return page;
    }
}
