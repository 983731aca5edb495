package mote.editor.ui.dock;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Dimension2D;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Popup;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import mote.editor.model.settings.EditorSettings;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;
import org.jspecify.annotations.Nullable;

/**
 * The panels around the viewport. Dragging a tab moves its panel among others, splits a place with it, or floats it.
 */
public final class DockLayout extends StackPane {
    private static final double FLOATING_WIDTH = 560;
    private static final double FLOATING_HEIGHT = 360;

    /** The fraction of its room that an enlarged panel takes. */
    private static final double ENLARGED = 0.68;

    private final Region center;
    private final EditorSettings settings;
    private final CommandRegistry commands;
    private final Map<String, DockPosition> defaults = new LinkedHashMap<>();
    private final Map<String, Panel> panels = new LinkedHashMap<>();
    private final BooleanProperty viewportOnly = new SimpleBooleanProperty();
    private final Popup dropPreview = new Popup();
    private final Region dropShape = Widgets.styled(new Region(), "drop-preview");

    /** What shows each part of the arrangement, with floating ones first, since they lie on top. */
    private final SequencedMap<DockTree, Region> views = new LinkedHashMap<>();

    private final List<FloatingWindow> windows = new ArrayList<>();

    /** The sizes of the dividers that {@link #enlarge} has moved. */
    private final Map<DoubleProperty, Double> sizesBefore = new HashMap<>();

    private DockArrangement arrangement = new DockArrangement(new DockTree.Center(), List.of());
    private Runnable uncover = () -> {};
    private @Nullable Window owner;

    public DockLayout(Region center, EditorSettings settings, CommandRegistry commands) {
        this.center = center;
        this.settings = settings;
        this.commands = commands;
        getStyleClass().add("dock-layout");
        dropShape.setMouseTransparent(true);
        dropPreview.getContent().add(dropShape);
        dropPreview.setAutoFix(false);
    }

    /**
     * Adds a panel, before {@link #start}. The title must be unique and one word, and is its key in the settings. The
     * content is created when first shown, so a panel that needs commands or listeners from the start should be created
     * beforehand.
     */
    public void add(String title, DockPosition defaultPosition, Supplier<? extends Node> content) {
        defaults.put(title, defaultPosition);
        panels.put(title, new Panel(title, content));
    }

    /** Puts the panels where the user last left them. Floating ones appear with the window. */
    public void start(Window window) {
        commands.add(
                "Window/Panels",
                panels.values().stream()
                        .map(panel -> Command.toggling(panel.title, panel.open))
                        .toArray(Command[]::new));
        commands.add(
                "Window",
                Command.toggling("Viewport only", viewportOnly).keys("F11"),
                new Command("Reset layout", this::reset));
        arrange(DockArrangement.load(settings, defaults, new Dimension2D(window.getWidth(), window.getHeight())));
        window.addEventHandler(WindowEvent.WINDOW_SHOWN, _ -> {
            owner = window;
            openFloatingWindows();
        });
    }

    /** Writes the layout to the settings, and closes the floating windows. */
    public void close() {
        arrangement.save(settings);
        windows.forEach(FloatingWindow::close);
    }

    /** Sets the action that brings the dock layout back when a panel is requested while something else replaces it. */
    public void setOnShowRequest(Runnable uncover) {
        this.uncover = uncover;
    }

    /** Opens a panel and brings it to the front of its tabs. */
    public void show(String title) {
        viewportOnly.set(false);
        panel(title).bringToFront();
        if (getScene() == null) {
            uncover.run();
            // The caller may go on to focus the panel, or to drop a list from it.
            applyCss();
            getParent().layout();
        }
    }

    /** Gives a panel most of the window, or restores the previous sizes. */
    public void enlarge(String title) {
        if (!sizesBefore.isEmpty()) {
            sizesBefore.forEach(DoubleProperty::set);
            sizesBefore.clear();
            return;
        }
        arrangement.trees().flatMap(DockTree::parts).forEach(part -> {
            if (part instanceof DockTree.Split split
                    && part.allTitles().anyMatch(title::equals)
                    && views.get(part) instanceof DockSplitter view) {
                boolean isSide = split.side().allTitles().anyMatch(title::equals);
                if (isSide || split.main().parts().noneMatch(DockTree.Center.class::isInstance)) {
                    sizesBefore.put(split.size(), split.size().get());
                    split.size().set(isSide ? ENLARGED * view.length() : 0);
                }
            }
        });
    }

    private void reset() {
        viewportOnly.set(false);
        panels.values().forEach(panel -> panel.open.set(true));
        arrange(DockArrangement.standard(defaults, new Dimension2D(getWidth(), getHeight())));
        views.values().stream()
                .filter(TabPane.class::isInstance)
                .forEach(tabs -> ((TabPane) tabs).getSelectionModel().selectFirst());
    }

    private void arrange(DockArrangement next) {
        List<Panel> inFront =
                panels.values().stream().filter(panel -> panel.tab.isSelected()).toList();
        panels.values().forEach(Panel::undock);
        windows.forEach(FloatingWindow::close);
        windows.clear();
        views.clear();
        sizesBefore.clear();
        arrangement = next;
        next.floating().forEach(window -> build(window.tree()));
        getChildren().setAll(build(next.main()));
        inFront.forEach(Panel::bringToFront);
        openFloatingWindows();
    }

    private void openFloatingWindows() {
        Window main = owner;
        for (DockArrangement.Floating floating :
                main == null ? List.<DockArrangement.Floating>of() : arrangement.floating()) {
            windows.add(new FloatingWindow(
                    Objects.requireNonNull(main),
                    Objects.requireNonNull(views.get(floating.tree())),
                    floating.bounds(),
                    () -> floating.tree()
                            .allTitles()
                            .forEach(title -> panel(title).open.set(false))));
            commands.listenTo(windows.getLast().root());
        }
    }

    private Region build(DockTree part) {
        Region view = switch (part) {
            case DockTree.Center _ -> center;
            case DockTree.Split split ->
                new DockSplitter(build(split.main()), split.edge(), build(split.side()), split.size());
            case DockTree.Tabs tabs -> {
                TabPane dock = Widgets.styled(new TabPane(), "dock");
                dock.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
                dock.setFocusTraversable(false);
                dock.visibleProperty().bind(Bindings.isNotEmpty(dock.getTabs()).and(viewportOnly.not()));
                tabs.titles().forEach(title -> panel(title).dockIn(dock));
                yield dock;
            }
        };
        views.put(part, view);
        return view;
    }

    private Optional<DropZone> zoneAt(MouseEvent mouse) {
        Point2D point = new Point2D(mouse.getScreenX(), mouse.getScreenY());
        return views.entrySet().stream()
                .filter(view -> !(view.getKey() instanceof DockTree.Split)
                        && view.getValue().isVisible())
                .flatMap(view -> Stream.ofNullable(
                                view.getValue().localToScreen(view.getValue().getLayoutBounds()))
                        .flatMap(area -> DropZone.at(
                                point,
                                view.getKey(),
                                new Rectangle2D(area.getMinX(), area.getMinY(), area.getWidth(), area.getHeight()))
                                .stream()))
                .findFirst();
    }

    private static Rectangle2D floatingBoundsAt(double x, double y) {
        return new Rectangle2D(x - 40, y - 12, FLOATING_WIDTH, FLOATING_HEIGHT);
    }

    private Panel panel(String title) {
        return Objects.requireNonNull(panels.get(title), title);
    }

    private final class Panel {
        final String title;
        final Tab tab = new Tab();
        final BooleanProperty open;
        private @Nullable TabPane dock;

        Panel(String title, Supplier<? extends Node> content) {
            this.title = title;
            open = settings.flag("panel." + title + ".open", true);
            tab.setGraphic(handle());
            tab.setContextMenu(new ContextMenu(
                    Widgets.item("Float", this::floatOverViewport), Widgets.item("Close", () -> open.set(false))));
            tab.selectedProperty().subscribe((_, selected) -> {
                if (selected && tab.getContent() == null) {
                    tab.setContent(content.get());
                }
            });
            open.subscribe((_, shown) -> {
                if (dock != null && shown) {
                    dock.getTabs().add(tab);
                    bringToFront();
                } else if (dock != null) {
                    dock.getTabs().remove(tab);
                }
            });
        }

        void dockIn(TabPane tabs) {
            dock = tabs;
            if (open.get()) {
                tabs.getTabs().add(tab);
            }
        }

        void undock() {
            if (dock != null) {
                dock.getTabs().clear();
            }
        }

        void bringToFront() {
            open.set(true);
            Objects.requireNonNull(dock).getSelectionModel().select(tab);
        }

        private void floatOverViewport() {
            Point2D corner = center.localToScreen(center.getWidth() / 4, center.getHeight() / 4);
            move(arrangement.withFloating(title, floatingBoundsAt(corner.getX(), corner.getY())));
        }

        /** It waits for the event to end, since that belongs to the tabs that are about to be replaced. */
        private void move(DockArrangement next) {
            Platform.runLater(() -> {
                arrange(next);
                bringToFront();
            });
        }

        private Label handle() {
            Label handle = Widgets.label(title, "tab-handle");
            handle.setOnMouseDragged(drag -> {
                if (!drag.isStillSincePress()) {
                    Rectangle2D area = zoneAt(drag)
                            .map(DropZone::bounds)
                            .orElse(floatingBoundsAt(drag.getScreenX(), drag.getScreenY()));
                    dropShape.setPrefSize(area.getWidth(), area.getHeight());
                    dropPreview.show(handle.getScene().getWindow(), area.getMinX(), area.getMinY());
                }
            });
            handle.setOnMouseReleased(release -> {
                if (dropPreview.isShowing()) {
                    dropPreview.hide();
                    move(zoneAt(release)
                            .map(zone -> arrangement.withDocked(title, zone.target(), zone.edge(), zone.size()))
                            .orElseGet(() -> arrangement.withFloating(
                                    title, floatingBoundsAt(release.getScreenX(), release.getScreenY()))));
                }
            });
            return handle;
        }
    }
}
