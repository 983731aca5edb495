package mote.editor.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
    @TempDir
    Path folder;

    @Test
    void aDamagedFileIsSetAsideAndANewOneWorks() throws IOException {
        Files.write(folder.resolve("editor.properties"), new byte[] {'a', '=', (byte) 0xFF});
        Settings settings = new Settings(folder);
        assertThat(folder.resolve("editor.properties.damaged")).exists();

        settings.put("recent", "C:\\効果\\a.mote\n/b.mote");
        settings.put("width", "wide");
        settings.save();
        assertThat(new Settings(folder).text("recent", "")).isEqualTo("C:\\効果\\a.mote\n/b.mote");
        assertThat(new Settings(folder).number("width", 7)).isEqualTo(7);
    }

    @Test
    void aRelativeConfigurationFolderIsIgnored() {
        assertThat(Settings.folderIn("relative", folder)).isEqualTo(folder.resolve(".config/mote"));
        assertThat(Settings.folderIn(folder.toString(), folder.resolve("home"))).isEqualTo(folder.resolve("mote"));
    }
}
