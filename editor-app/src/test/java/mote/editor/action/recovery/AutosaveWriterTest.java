package mote.editor.action.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import mote.base.file.FileVersion;
import mote.editor.model.document.DocumentLocation;
import mote.editor.model.edit.ProjectTemplates;
import mote.model.format.ProjectFormat;
import mote.module.catalog.ModuleCatalog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutosaveWriterTest {
    private final ProjectFormat format = new ProjectFormat(ModuleCatalog.builtIn());

    @TempDir
    Path folder;

    @Test
    void anAutosaveKeepsTheProjectsLocation() throws Exception {
        Path file = folder.resolve("100% sure/a.mote");
        UnsavedProject unsaved = new UnsavedProject(
                ProjectTemplates.project(),
                new DocumentLocation("two\nlines", folder, file, List.of()),
                new FileVersion(file, "then"));
        Path autosaveFile = Files.writeString(folder.resolve("work.mote"), unsaved.toText(format));

        assertThat(UnsavedProject.read(autosaveFile, format)).isEqualTo(unsaved);
    }

    @Test
    void eachAutosaveIsOfferedToOneEditorNewestFirstUntilDiscarded() throws IOException {
        AutosaveFolder older = writtenAt(1000);
        AutosaveFolder newer = writtenAt(2000);
        assertThat(AutosaveFolder.abandoned(folder)).isEmpty();
        older.release();
        newer.release();

        AutosaveFolder first = AutosaveFolder.abandoned(folder).orElseThrow();
        AutosaveFolder second = AutosaveFolder.abandoned(folder).orElseThrow();
        assertThat(List.of(first.file(), second.file())).containsExactly(newer.file(), older.file());

        first.discard();
        second.markDamaged();
        assertThat(AutosaveFolder.abandoned(folder)).isEmpty();
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(older.file().resolveSibling("damaged.mote")).hasContent("work");
    }

    @Test
    void anOrderlyCloseLeavesNothing() throws IOException {
        try (AutosaveWriter autosave = new AutosaveWriter(folder, format, _ -> {})) {
            autosave.continueOn(writtenAt(1000));
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void discardingWorkDeletesWhatAnInterruptedAutosaveLeftOfIt() throws IOException {
        AutosaveFolder killed = writtenAt(1000);
        interruptWriteIn(killed.file().getParent());
        killed.release();

        AutosaveFolder.abandoned(folder).orElseThrow().discard();

        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theNextEditorDeletesOnlyFoldersThatHaveNoWorkAndNoEditor() throws IOException {
        Files.createDirectory(folder.resolve("killed before locking"));
        interruptWriteIn(folder.resolve("killed in its first autosave"));
        AutosaveFolder crashed = writtenAt(1000);
        crashed.release();
        AutosaveFolder damaged = writtenAt(1000);
        damaged.markDamaged();
        AutosaveFolder running = AutosaveFolder.create(folder);
        for (File autosaveFolder : folder.toFile().listFiles()) {
            Files.setLastModifiedTime(autosaveFolder.toPath(), FileTime.fromMillis(1000));
        }
        Path aboutToBeLocked = Files.createDirectory(folder.resolve("just made"));

        new AutosaveWriter(folder, format, _ -> {}).close();

        assertThat(List.of(folder.toFile().listFiles()))
                .map(File::toPath)
                .containsExactlyInAnyOrder(
                        crashed.file().getParent(),
                        damaged.file().getParent(),
                        running.file().getParent(),
                        aboutToBeLocked);
        running.discard();
    }

    private static void interruptWriteIn(Path autosaveFolder) throws IOException {
        Path staging = Files.createDirectories(autosaveFolder.resolve(".mote-killed.tmp"));
        Files.writeString(staging.resolve("0"), "half of the work");
    }

    private AutosaveFolder writtenAt(long millis) throws IOException {
        AutosaveFolder autosaveFolder = AutosaveFolder.create(folder);
        Files.setLastModifiedTime(Files.writeString(autosaveFolder.file(), "work"), FileTime.fromMillis(millis));
        return autosaveFolder;
    }
}
