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
import mote.app.AppServices;
import mote.editor.action.adjust.EmitterAdjustCommands;
import mote.editor.action.bake.BakeDialog;
import mote.editor.action.file.ConflictChooser;
import mote.editor.action.file.ExportCommands;
import mote.editor.action.file.ExternalChangeWatcher;
import mote.editor.action.file.FileCommands;
import mote.editor.action.file.FileDropHandler;
import mote.editor.action.file.RelinkCommand;
import mote.editor.action.file.RepeatExportCommand;
import mote.editor.action.gallery.PresetGallery;
import mote.editor.action.help.HelpCommands;
import mote.editor.action.recovery.CrashRecovery;
import mote.editor.action.recovery.LogFile;
import mote.editor.action.stage.StageCommands;
import mote.editor.context.AssetWatcher;
import mote.editor.context.EditorContext;
import mote.editor.context.FileDialogs;
import mote.editor.model.document.Document;
import mote.editor.model.settings.EditorSettings;
import mote.editor.panel.curve.CurvePanel;
import mote.editor.panel.curve.CurveRow;
import mote.editor.panel.gradient.GradientPanel;
import mote.editor.panel.gradient.GradientRow;
import mote.editor.panel.graph.GraphPanel;
import mote.editor.panel.graph.MaterialGraphRow;
import mote.editor.panel.graph.MaterialPanel;
import mote.editor.panel.history.HistoryPanel;
import mote.editor.panel.inspector.Inspector;
import mote.editor.panel.inspector.ValueEditors;
import mote.editor.panel.outliner.Outliner;
import mote.editor.panel.parameter.ParametersPanel;
import mote.editor.panel.problem.ProblemsPanel;
import mote.editor.panel.timeline.TimelinePanel;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;
import mote.editor.ui.dock.DockLayout;
import mote.editor.ui.dock.DockPosition;
import mote.editor.viewport.Viewport;
import mote.editor.viewport.gizmo.GizmoOverlay;
import mote.kernel.curve.Curve;
import mote.kernel.curve.Gradient;
import mote.model.material.MaterialGraph;
import mote.preset.Presets;

/** One editor window. It assembles the panels, and manages the title and closing. */
public final class EditorWindow {
    private final Stage stage;
    private final EditorContext context;
    private final FileCommands fileCommands;
    private final FileDropHandler dropHandler;
    private final Viewport viewport;
    private final DockLayout dockLayout;
    private final CrashRecovery recovery;
    private final PresetGallery gallery;

    public EditorWindow(Stage stage, AppServices services, EditorSettings settings, FileDialogs files) {
        this.stage = stage;
        Theme.loadFonts();
        context = EditorContext.open(services, settings, files);
        var _ = new AssetWatcher(context);
        fileCommands = new FileCommands(context);

        recovery = new CrashRecovery(context, fileCommands);
        var _ = new ExternalChangeWatcher(context);
        var _ = new RelinkCommand(context);
        var _ = new ConflictChooser(context);
        RepeatExportCommand repeatCommand = new RepeatExportCommand(context);
        var _ = new ExportCommands(context, repeatCommand);
        var _ = new BakeDialog(
                context, repeatCommand, () -> viewport().projection().getValue().viewpoint());
        CommandRegistry commands = context.commands();

        HistoryPanel.addCommands(context.document(), commands);
        viewport = new Viewport(context);
        dockLayout = new DockLayout(viewport, settings, commands);

        Region statusBar = addPanels();
        StageCommands stageCommands = new StageCommands(context, viewport::frameAll);
        viewport.stageTools().getChildren().addAll(stageCommands.tools());
        dropHandler = new FileDropHandler(context, fileCommands, stageCommands);
        manageStage();
        dockLayout.start(stage);
        gallery = new PresetGallery(context, fileCommands, dockLayout);
        dockLayout.setOnShowRequest(gallery::close);
        commands.add("File", new Command("Quit", this::quit).keys("Shortcut+Q"));
        BorderPane frame = new BorderPane(gallery, commands.menuBar(), null, statusBar, null);
        Scene scene = new Scene(new StackPane(frame, context.prompts()));
        commands.listenTo(frame);
        dropHandler.listenTo(frame);
        BooleanProperty light = settings.flag("theme.light", false);
        light.subscribe(on -> Theme.apply(scene, on));
        commands.add(
                "Window",
                Command.toggling("Light theme", light),
                new Command("Command palette…", commands::showPalette).keys("Shortcut+Shift+P", "Shortcut+K"));
        var _ = new HelpCommands(context);
        commands.add("Help", LogFile.command(context));
        stage.setScene(scene);
        viewport.requestFocus();
    }

    public EditorContext context() {
        return context;
    }

    public Viewport viewport() {
        return viewport;
    }

    public PresetGallery gallery() {
        return gallery;
    }

    public FileDropHandler dropHandler() {
        return dropHandler;
    }

    /** Opens what the command line named. */
    public void open(String file) {
        if (file.startsWith(Presets.PREFIX)) {
            fileCommands.openPreset(file.substring(Presets.PREFIX.length()));
        } else {
            fileCommands.open(Path.of(file));
        }
    }

    /** Returns the status bar. */
    private Region addPanels() {
        ValueEditors editors = new ValueEditors();
        Outliner outliner = new Outliner(context, () -> dockLayout.show("Outliner"));
        var _ = new EmitterAdjustCommands(context);
        ProblemsPanel problems = new ProblemsPanel(context);
        dockLayout.add("Outliner", DockPosition.LEFT, () -> outliner);
        dockLayout.add("History", DockPosition.LOWER_LEFT, () -> new HistoryPanel(context.document()));

        dockLayout.add("Parameters", DockPosition.LOWER_LEFT, () -> new ParametersPanel(context));
        addCanvasTools(editors);

        dockLayout.add("Problems", DockPosition.BOTTOM, () -> problems);

        Inspector inspector = new Inspector(context, editors);
        dockLayout.add("Inspector", DockPosition.RIGHT, () -> inspector);
        context.selection().whenRevealed(_ -> dockLayout.show("Inspector"));
        context.commands()
                .add(
                        "Window",
                        new Command("Find a property", () -> {
                                    dockLayout.show("Inspector");
                                    inspector.startSearch();
                                })
                                .keys("Shortcut+F"));
        return statusBar(problems.summary(() -> dockLayout.show("Problems")));
    }

    private void addCanvasTools(ValueEditors editors) {
        var _ = new GizmoOverlay(context, viewport);
        TimelinePanel timeline = new TimelinePanel(context);
        dockLayout.add("Timeline", DockPosition.BOTTOM, () -> timeline);
        dockLayout.add("Curves", DockPosition.BOTTOM_RIGHT, () -> new CurvePanel(context));
        dockLayout.add("Gradient", DockPosition.BOTTOM_RIGHT, () -> new GradientPanel(context));
        dockLayout.add("Graph", DockPosition.BOTTOM, () -> new GraphPanel(context, () -> dockLayout.enlarge("Graph")));
        MaterialPanel material = new MaterialPanel(context, () -> dockLayout.enlarge("Material"));
        dockLayout.add("Material", DockPosition.BOTTOM, () -> material);
        editors.register(
                MaterialGraph.class,
                item -> new MaterialGraphRow(item, graph -> {
                    material.showMaterialAt(graph);
                    dockLayout.show("Material");
                }));
        editors.register(Curve.class, item -> new CurveRow(item, () -> dockLayout.show("Curves")));
        editors.register(
                Gradient.class, propertyItem -> new GradientRow(propertyItem, () -> dockLayout.show("Gradient")));
    }

    private Region statusBar(Button problems) {
        ObservableList<String> running = context.tasks().running();
        Label notice = Widgets.label("", "muted");
        notice.setId("notice");
        notice.textProperty()
                .bind(Bindings.createStringBinding(
                        () -> running.isEmpty() ? context.notice().get() : running.getFirst() + "…",
                        running,
                        context.notice()));
        return Widgets.styled(new HBox(notice, new Spacer(), problems), "status-bar");
    }

    private void manageStage() {
        Document document = context.document();
        EditorSettings settings = context.settings();
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> document.location().getValue().title()
                                + (document.modified().getValue() ? " •" : "") + " — Mote",
                        document.location(),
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
        if (!context.prompts().isVisible()) {
            fileCommands.confirmClose(stage::hide);
        }
    }

    private void close() {
        EditorSettings settings = context.settings();
        settings.put("window.maximized", stage.isMaximized());
        if (!stage.isMaximized()) {
            settings.put("window.width", stage.getWidth());
            settings.put("window.height", stage.getHeight());
        }
        dockLayout.close();
        settings.save();
        gallery.close();
        viewport.close();
        context.tasks().close();
        recovery.close();
    }
}
