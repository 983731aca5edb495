package mote.editor.ui.dock;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.geometry.Side;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Screen;
import mote.editor.model.settings.EditorSettings;
import mote.editor.ui.command.Command;
import mote.editor.ui.command.CommandRegistry;
import mote.editor.ui.control.Widgets;

/** The docks and their panels. */
public final class DockLayout extends StackPane {
    /** On a screen narrower than this many pixels the side docks start smaller, to leave the viewport some room. */
    private static final double WIDE_SCREEN = 1280;

    private static final double LARGE_SCREEN = 1800;

    private final EditorSettings settings;
    private final Map<DockPosition, TabPane> docks = new EnumMap<>(DockPosition.class);
    private final Map<String, Panel> panels = new LinkedHashMap<>();
    private final ObjectProperty<List<Command>> toggles = new SimpleObjectProperty<>(List.of());
    private final Map<String, DoubleProperty> sizes = new HashMap<>();
    private final List<Runnable> resets = new ArrayList<>();
    private final BooleanProperty viewportOnly = new SimpleBooleanProperty();
    private final Region dropPreview = Widgets.styled(new Region(), "drop-preview");
    private Runnable uncover = () -> {};

    public DockLayout(Region center, EditorSettings settings, CommandRegistry commands) {
        this.settings = settings;
        getStyleClass().add("dock-layout");
        boolean narrow = Screen.getPrimary().getVisualBounds().getWidth() < WIDE_SCREEN;
        boolean large = Screen.getPrimary().getVisualBounds().getWidth() >= LARGE_SCREEN;
        Region bottom =
                splitter(dock(DockPosition.BOTTOM), Side.RIGHT, dock(DockPosition.BOTTOM_RIGHT), "bottomRight", 360);
        Region left = splitter(dock(DockPosition.LEFT), Side.BOTTOM, dock(DockPosition.LOWER_LEFT), "lowerLeft", 230);
        Region right =
                splitter(dock(DockPosition.RIGHT), Side.BOTTOM, dock(DockPosition.LOWER_RIGHT), "lowerRight", 260);
        Region middle = splitter(
                splitter(center, Side.BOTTOM, bottom, "bottom", 250), Side.LEFT, left, "left", narrow ? 180 : 250);
        dropPreview.setManaged(false);
        dropPreview.setVisible(false);
        getChildren()
                .addAll(splitter(middle, Side.RIGHT, right, "right", narrow ? 310 : large ? 440 : 380), dropPreview);
        commands.addDynamic("Window/Panels", toggles);
        resets.add(() -> viewportOnly.set(false));
        commands.add(
                "Window",
                Command.toggling("Viewport only", viewportOnly).keys("F11"),
                new Command("Reset layout", () -> resets.forEach(Runnable::run)));
    }

    /**
     * Adds a panel where the user last left it, or else at its default position. The title must be unique, and is its
     * key in the settings. The content is created when first shown, so a panel that needs commands or listeners from
     * the start should be created beforehand.
     */
    public void add(String title, DockPosition defaultPosition, Supplier<? extends Node> content) {
        Panel panel = new Panel(title, defaultPosition, content);
        panels.put(title, panel);
        toggles.set(panels.values().stream()
                .map(each -> Command.toggling(each.title, each.open))
                .toList());
    }

    /** Sets the action that brings the dock layout back when a panel is requested while something else replaces it. */
    public void setOnShowRequest(Runnable uncover) {
        this.uncover = uncover;
    }

    /** Opens a panel and brings it to the front of its dock. */
    public void show(String title) {
        Panel panel = Objects.requireNonNull(panels.get(title), title);
        viewportOnly.set(false);
        panel.open.set(true);
        panel.dock().getSelectionModel().select(panel.tab);
        if (getScene() == null) {
            uncover.run();
            // The caller may go on to focus the panel, or to drop a list from it.
            applyCss();
            getParent().layout();
        }
    }

    /** Gives a panel's dock most of the available room, or restores its previous size. */
    public void enlarge(String title) {
        String edge = switch (Objects.requireNonNull(panels.get(title), title).position) {
            case LEFT, LOWER_LEFT -> "left";
            case RIGHT, LOWER_RIGHT -> "right";
            case BOTTOM, BOTTOM_RIGHT -> "bottom";
        };
        DoubleProperty size = Objects.requireNonNull(sizes.get(edge));
        double large = Math.rint(edge.equals("bottom") ? 0.68 * getHeight() : 0.5 * getWidth());
        if (size.get() < large) {
            settings.put("dock." + edge + ".before", size.get());
            size.set(large);
        } else {
            size.set(settings.number("dock." + edge + ".before", large / 2));
        }
    }

    private TabPane dock(DockPosition position) {
        TabPane dock = Widgets.styled(new TabPane(), "dock");
        dock.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dock.setFocusTraversable(false);
        dock.visibleProperty().bind(Bindings.isNotEmpty(dock.getTabs()).and(viewportOnly.not()));
        docks.put(position, dock);
        return dock;
    }

    private DockSplitter splitter(Region main, Side edge, Region side, String name, double defaultSize) {
        DoubleProperty size = new SimpleDoubleProperty(settings.number("dock." + name, defaultSize));
        size.subscribe((_, pixels) -> settings.put("dock." + name, pixels));
        resets.add(() -> size.set(defaultSize));
        sizes.put(name, size);
        return new DockSplitter(main, edge, side, size);
    }

    private Optional<Bounds> boundsOf(DockPosition position) {
        return Optional.ofNullable(docks.get(position))
                .filter(Node::isVisible)
                .map(dock -> sceneToLocal(dock.localToScene(dock.getLayoutBounds())));
    }

    /** The drop position: the dock whose tabs are under the mouse, or else the nearest position. */
    private DockPosition positionAt(MouseEvent mouse) {
        Point2D at = sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
        return Arrays.stream(DockPosition.values())
                .filter(position -> boundsOf(position)
                        .filter(dock -> dock.contains(at) && at.getY() < dock.getMinY() + 60)
                        .isPresent())
                .findFirst()
                .orElseGet(() -> DockPosition.nearest(at.getX() / getWidth(), at.getY() / getHeight()));
    }

    private void showDropPreview(DockPosition position) {
        Rectangle2D fractions = position.outline();
        Bounds bounds = boundsOf(position)
                .orElseGet(() -> new BoundingBox(
                        fractions.getMinX() * getWidth(),
                        fractions.getMinY() * getHeight(),
                        fractions.getWidth() * getWidth(),
                        fractions.getHeight() * getHeight()));
        dropPreview.resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
        dropPreview.setVisible(true);
    }

    private final class Panel {
        final String title;
        final Tab tab = new Tab();
        final BooleanProperty open;
        DockPosition position;

        Panel(String title, DockPosition defaultPosition, Supplier<? extends Node> content) {
            this.title = title;
            String remembered = settings.text("panel." + title + ".place", "");
            position = Arrays.stream(DockPosition.values())
                    .filter(each -> each.name().equals(remembered))
                    .findFirst()
                    .orElse(defaultPosition);
            tab.setGraphic(handle());
            tab.setContextMenu(menu());
            tab.selectedProperty().subscribe((_, selected) -> {
                if (selected && tab.getContent() == null) {
                    tab.setContent(content.get());
                }
            });
            open = settings.flag("panel." + title + ".open", true);
            open.subscribe(shown -> {
                dock().getTabs().remove(tab);
                if (shown) {
                    dock().getTabs().add(tab);
                }
            });
            open.subscribe((_, shown) -> {
                if (shown) {
                    dock().getSelectionModel().select(tab);
                }
            });
            resets.add(() -> {
                moveTo(defaultPosition);
                dock().getSelectionModel().selectFirst();
            });
        }

        TabPane dock() {
            return Objects.requireNonNull(docks.get(position));
        }

        void moveTo(DockPosition next) {
            open.set(false);
            position = next;
            settings.put("panel." + title + ".place", next);
            open.set(true);
        }

        private Label handle() {
            Label handle = Widgets.label(title, "tab-handle");
            handle.setOnMouseDragged(drag -> {
                if (!drag.isStillSincePress()) {
                    showDropPreview(positionAt(drag));
                }
            });
            handle.setOnMouseReleased(release -> {
                if (dropPreview.isVisible() && positionAt(release) != position) {
                    moveTo(positionAt(release));
                }
                dropPreview.setVisible(false);
            });
            return handle;
        }

        private ContextMenu menu() {
            Menu move = new Menu("Move to");
            for (DockPosition each : DockPosition.values()) {
                move.getItems().add(Widgets.item(each.label, () -> moveTo(each)));
            }
            return new ContextMenu(move, Widgets.item("Close", () -> open.set(false)));
        }
    }
}
