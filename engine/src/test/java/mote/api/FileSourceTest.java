package mote.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mote.api.internal.EffectLibraryImpl;
import mote.base.json.JsonWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FileSourceTest {
    private static final String TRIANGLE = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

    private final Map<String, byte[]> files = new HashMap<>();
    private final List<String> asked = new ArrayList<>();
    private final FileSource source = path -> {
        asked.add(path);
        return files.get(path);
    };

    @ParameterizedTest
    @CsvSource({
        "torch.mote, ./rock.obj, rock.obj",
        "fx/torch.mote, ../art/rock.obj, art/rock.obj",
        "fx\\fire\\torch.mote, art\\\\rock.obj, fx/fire/art/rock.obj",
        "/fx/torch.mote, a/..//rock.obj, /fx/rock.obj",
        "res/fx/torch.json, res/art/rock.obj, res/art/rock.obj"
    })
    void aModelIsAskedForByItsResolvedPath(String effect, String written, String resolved) throws EffectException {
        put(effect, withModel(written));
        put(resolved, TRIANGLE);

        assertThat(EffectLibrary.load(effect, source).warnings()).isEmpty();
        assertThat(asked).startsWith(effect).endsWith(resolved);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/rock.obj", "../../rock.obj", "../C:/rock.obj", "//server/share/rock.obj"})
    void anEffectCannotAskForAFileOutsideTheGames(String written) throws EffectException {
        put("fx/torch.mote", withModel(written));

        assertThat(EffectLibrary.load("fx/torch.mote", source).warnings())
                .singleElement()
                .asString()
                .startsWith("fx/torch.mote:2:")
                .contains("leads out of the game's files");
        assertThat(asked).containsExactly("fx/torch.mote");
    }

    @Test
    void anUnreadableEffectIsReportedByItsPath() {
        put("bad.mote", "{\"mote\": 2,\n \"seed\": [], \"assets\": {}}");

        assertThatThrownBy(() -> EffectLibrary.load("none.mote", source))
                .hasMessage("none.mote: error: cannot read it: no such file");
        assertThatThrownBy(() -> EffectLibrary.load("bad.mote", source)).hasMessageStartingWith("bad.mote:2:");
    }

    @Test
    void itReloadsWhenAFileAppearsOrChangesAndKeepsItsOrigin() throws EffectException {
        put("torch.mote", withModel("rock.obj"));
        EffectLibrary first = EffectLibrary.load("torch.mote", source);
        assertThat(first.warnings()).singleElement().asString().contains("no such file; put the file there");
        assertThat(first.reloadIfChanged()).isEmpty();

        put("rock.obj", "");
        EffectLibrary damaged = first.reloadIfChanged().orElseThrow();
        put("rock.obj", TRIANGLE);
        EffectLibrary whole = damaged.reloadIfChanged().orElseThrow();

        assertThat(damaged.warnings()).singleElement().asString().contains("it is empty; replace the file");
        assertThat(whole.warnings()).isEmpty();
        assertThat(whole.reloadIfChanged()).isEmpty();
        assertThat(originOf(whole)).isEqualTo(originOf(first));
    }

    @Test
    void aFileOnDiskHasOneOriginHoweverItIsNamed(@TempDir Path folder) throws IOException, EffectException {
        Path file = Files.writeString(folder.resolve("torch.mote"), withModel("rock.obj"));
        Path other = Files.copy(file, folder.resolve("other.mote"));

        assertThat(originOf(EffectLibrary.load(folder.resolve("./torch.mote"))))
                .isEqualTo(originOf(EffectLibrary.load(file.toUri().toURL())))
                .isNotEqualTo(originOf(EffectLibrary.load(other)));
    }

    @Test
    void onlyParametersOfNumbersAreListed() throws EffectException {
        put("a.mote", """
            {"mote": 2, "assets": {}, "parameters": [{"type": "Gradient"}, {"type": "Number"}, {"type": "Curve"}]}""");

        assertThat(EffectLibrary.load("a.mote", source).parameters()).isEqualTo(Map.of("intensity", List.of(1f)));
    }

    private static Object originOf(EffectLibrary library) {
        return ((EffectLibraryImpl) library).origin();
    }

    private static String withModel(String path) {
        return "{\"mote\": 2,\n \"assets\": {\"models\": [{\"id\": 0, \"path\": " + JsonWriter.quote(path) + "}]}}";
    }

    private void put(String path, String text) {
        files.put(path, text.getBytes(StandardCharsets.UTF_8));
    }
}
