package mote.editor;

import atlantafx.base.controls.Spacer;
import java.nio.file.Path;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import mote.curve.Curve;
import mote.curve.Gradient;
import mote.editor.baking.Baking;
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.control.Widgets;
import mote.editor.curve.CurvePanel;
import mote.editor.curve.CurveRow;
import mote.editor.document.Document;
import mote.editor.file.Drops;
import mote.editor.file.Exporting;
import mote.editor.file.Filing;
import mote.editor.file.Relinking;
import mote.editor.file.Reloading;
import mote.editor.file.Repeating;
import mote.editor.gallery.Gallery;
import mote.editor.gizmo.Gizmos;
import mote.editor.gradient.GradientPanel;
import mote.editor.gradient.GradientRow;
import mote.editor.graph.GraphPanel;
import mote.editor.history.HistoryPanel;
import mote.editor.inspector.Inspector;
import mote.editor.inspector.ValueEditors;
import mote.editor.outliner.Outliner;
import mote.editor.problem.ProblemsPanel;
import mote.editor.rescue.Logbook;
import mote.editor.rescue.Recovery;
import mote.editor.retouch.RetouchCommands;
import mote.editor.studio.AssetWatcher;
import mote.editor.studio.FileDialogs;
import mote.editor.studio.Settings;
import mote.editor.studio.Studio;
import mote.editor.timeline.TimelinePanel;
import mote.editor.viewport.Viewport;
import mote.editor.workspace.Place;
import mote.editor.workspace.Workspace;
import mote.host.Host;
import mote.preset.Presets;

/** One editor window: puts the panels together, and looks after its title and its closing. */
public final class EditorWindow {
    private final Stage stage;
    private final Studio studio;
    private final Filing filing;
    private final Drops drops;
    private final Viewport viewport;
    private final Workspace workspace;
    private final Recovery recovery;
    private final Gallery gallery;

    public EditorWindow(Stage stage, Host host, Settings settings, FileDialogs files) {
        this.stage = stage;
        Theme.loadFonts();
        studio = Studio.open(host, settings, files);
        var _ = new AssetWatcher(studio);
        filing = new Filing(studio);
        drops = new Drops(studio, filing);
        recovery = new Recovery(studio, filing);
        var _ = new Reloading(studio);
        var _ = new Relinking(studio);
        Repeating repeating = new Repeating(studio);
        var _ = new Exporting(studio, repeating);
        var _ = new Baking(
                studio, repeating, () -> viewport().projection().getValue().viewpoint());
        Commands commands = studio.commands();

        HistoryPanel.addCommands(studio.document(), commands);
        viewport = new Viewport(studio);
        workspace = new Workspace(viewport, settings, commands);

        Region statusBar = addPanels();
        gallery = new Gallery(studio, filing, workspace);
        workspace.whenNeeded(gallery::close);
        commands.add("File", new Command("Quit", this::quit).keys("Shortcut+Q"));
        BorderPane frame = new BorderPane(gallery, commands.menuBar(), null, statusBar, null);
        Scene scene = new Scene(new StackPane(frame, studio.prompts()));
        commands.listenTo(frame);
        drops.listenTo(frame);
        BooleanProperty light = settings.flag("theme.light", false);
        light.subscribe(on -> Theme.apply(scene, on));
        commands.add(
                "Window",
                Command.toggling("Light theme", light),
                new Command("Command palette…", commands::showPalette).keys("Shortcut+Shift+P", "Shortcut+K"),
                Logbook.command(studio));
        stage.setScene(scene);
        viewport.requestFocus();
        manageStage();
    }

    public Studio studio() {
        return studio;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Gallery gallery() {
        return gallery;
    }

    public Drops drops() {
        return drops;
    }

    /** Opens what the command line named. */
    public void open(String file) {
        if (file.startsWith(Presets.PREFIX)) {
            filing.openPreset(file.substring(Presets.PREFIX.length()));
        } else {
            filing.open(Path.of(file));
        }
    }

    /** Returns the status bar. */
    private Region addPanels() {
        ValueEditors editors = new ValueEditors();
        Outliner outliner = new Outliner(studio, () -> workspace.show("Outliner"));
        var _ = new RetouchCommands(studio);
        ProblemsPanel problems = new ProblemsPanel(studio);
        workspace.add("Outliner", Place.LEFT, () -> outliner);
        workspace.add("History", Place.LOWER_LEFT, () -> new HistoryPanel(studio.document()));

        addDrawnTools(editors);

        workspace.add("Problems", Place.BOTTOM, () -> problems);

        Inspector inspector = new Inspector(studio, editors);
        workspace.add("Inspector", Place.RIGHT, () -> inspector);
        studio.selection().whenRevealed(_ -> workspace.show("Inspector"));
        studio.commands()
                .add(
                        "Window",
                        new Command("Find a property", () -> {
                                    workspace.show("Inspector");
                                    inspector.startSearch();
                                })
                                .keys("Shortcut+F"));
        return statusBar(problems.summary(() -> workspace.show("Problems")));
    }

    private void addDrawnTools(ValueEditors editors) {
        var _ = new Gizmos(studio, viewport);
        TimelinePanel timeline = new TimelinePanel(studio);
        workspace.add("Timeline", Place.BOTTOM, () -> timeline);
        workspace.add("Curves", Place.BOTTOM, () -> new CurvePanel(studio));
        workspace.add("Gradient", Place.BOTTOM, () -> new GradientPanel(studio));
        workspace.add("Graph", Place.BOTTOM, () -> new GraphPanel(studio, () -> workspace.enlarge("Graph")));
        editors.register(Curve.class, setting -> new CurveRow(setting, () -> workspace.show("Curves")));
        editors.register(Gradient.class, setting -> new GradientRow(setting, () -> workspace.show("Gradient")));
    }

    private Region statusBar(Button problems) {
        ObservableList<String> running = studio.chores().running();
        Label notice = Widgets.label("", "muted");
        notice.setId("notice");
        notice.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> running.isEmpty() ? studio.notice().get() : running.getFirst() + "…",
                        running,
                        studio.notice()));
        return Widgets.styled(new HBox(notice, new Spacer(), problems), "status-bar");
    }

    private void manageStage() {
        Document document = studio.document();
        Settings settings = studio.settings();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> document.origin().getValue().title()
                                + (document.modified().getValue() ? " •" : "") + " — Mote",
                        document.origin(),
                        document.modified()));
        stage.getIcons().add(Theme.icon());
        stage.setMinWidth(Math.min(1280, screen.getWidth()));
        stage.setMinHeight(Math.min(640, screen.getHeight()));
        stage.setWidth(Math.min(settings.number("window.width", 1500), screen.getWidth()));
        stage.setHeight(Math.min(settings.number("window.height", 920), screen.getHeight()));
        stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
        stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        stage.setMaximized(settings.text("window.maximized", "").equals("true"));
        stage.setOnCloseRequest(request -> {
            request.consume();
            quit();
        });
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, _ -> recovery.offer());
        stage.setOnHiding(_ -> close());
    }

    private void quit() {
        if (!studio.prompts().isVisible()) {
            filing.leave(stage::hide);
        }
    }

    private void close() {
        Settings settings = studio.settings();
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", stage.getWidth());
            settings.put("window.height", stage.getHeight());
        }
        settings.save();
        gallery.close();
        viewport.close();
        studio.chores().close();
        recovery.close();
    }
}
