package mote.editor.model.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorSettingsTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedFileIsSetAsideAndANewOneWorks() throws IOException {
        Files.write(folder.resolve("editor.properties"), new byte[] {'a', '=', (byte) 0xFF});
        EditorSettings settings = new EditorSettings(folder);
        assertThat(folder.resolve("editor.properties.damaged")).exists();

        settings.put("recent", "C:\\効果\\a.mote\n/b.mote");
        settings.put("width", "wide");
        settings.save();
        assertThat(new EditorSettings(folder).text("recent", "")).isEqualTo("C:\\効果\\a.mote\n/b.mote");
        assertThat(new EditorSettings(folder).number("width", 7)).isEqualTo(7);
    }

    @Test
    void aRelativeConfigurationFolderIsIgnored() {
        assertThat(EditorSettings.folderIn("relative", folder)).isEqualTo(folder.resolve(".config/mote"));
        assertThat(EditorSettings.folderIn(folder.toString(), folder.resolve("home")))
                .isEqualTo(folder.resolve("mote"));
    }
}
