package mote.editor;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;

/** Applies the AtlantaFX theme, with Mote's colours and denser spacing on top. */
final class Theme {
    private static final List<String> SHEETS = List.of("controls.css", "panels.css", "tools.css");
    private static final List<String> FONTS = List.of("Inter-Regular.otf", "Inter-Bold.otf");

    private Theme() {}

    static void apply(Scene scene, boolean light) {
        Application.setUserAgentStylesheet((light ? new PrimerLight() : new PrimerDark()).getUserAgentStylesheet());
        scene.getStylesheets()
                .setAll(Stream.concat(Stream.of(light ? "light.css" : "dark.css"), SHEETS.stream())
                        .map(name -> Objects.requireNonNull(Theme.class.getResource(name), name)
                                .toExternalForm())
                        .toList());
    }

    static Image icon() {
        return new Image(
                Objects.requireNonNull(Theme.class.getResource("icon.png")).toExternalForm());
    }

    /** Loads the Inter font. If it is missing, the system font is used. */
    static void loadFonts() {
        FONTS.stream()
                .map(name -> Theme.class.getClassLoader().getResource("com/formdev/flatlaf/fonts/inter/" + name))
                .filter(Objects::nonNull)
                .forEach(font -> Font.loadFont(font.toExternalForm(), 12));
    }
}
