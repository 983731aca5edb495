package mote.editor.action.gallery;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import mote.editor.action.file.FileCommands;
import mote.editor.ui.control.Widgets;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.material2.Material2AL;

/** The gallery's sidebar: buttons for a new project and for opening a file, and the recent files. */
final class GallerySidebar extends VBox {
    GallerySidebar(FileCommands fileCommands) {
        getStyleClass().add("sidebar");
        VBox recent = new VBox();
        Label none = Widgets.label("Files that you open or save appear here.", "muted", "small-print");
        none.setWrapText(true);
        List<Path> files = fileCommands.recentFiles();
        files.forEach(file -> recent.getChildren().add(recentFileButton(file, () -> fileCommands.open(file))));
        ScrollPane scroll = new ScrollPane(files.isEmpty() ? none : recent);
        scroll.setFitToWidth(true);
        getChildren()
                .addAll(
                        Widgets.label("Mote", "brand"),
                        iconButton("New project", Material2AL.ADD, fileCommands::startNew),
                        iconButton("New 2D project", Material2AL.CROP_SQUARE, fileCommands::startNewPlanar),
                        iconButton("Open…", Material2AL.FOLDER_OPEN, fileCommands::chooseAndOpen),
                        Widgets.label("Recent", "heading"),
                        scroll);
    }

    private static Button iconButton(String text, Ikon icon, Runnable action) {
        return button(text, new FontIcon(icon), action);
    }

    private static Button recentFileButton(Path file, Runnable open) {
        Label folder = Widgets.label(String.valueOf(file.getParent()), "muted", "small-print");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = button("", new VBox(new Label(String.valueOf(file.getFileName())), folder), open);
        button.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        button.setAccessibleText(file.toString());
        Widgets.tip(button, file::toString);
        return button;
    }

    private static Button button(String text, Node graphic, Runnable action) {
        Button button = Widgets.styled(new Button(text, graphic), "tool", "sidebar-button");
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(_ -> action.run());
        return button;
    }
}
