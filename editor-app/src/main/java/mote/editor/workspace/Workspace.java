package mote.editor.workspace;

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
import mote.editor.command.Command;
import mote.editor.command.Commands;
import mote.editor.control.Widgets;
import mote.editor.studio.Settings;

/** The docks and their panels. */
public final class Workspace extends StackPane {
    /** Pixels. On a narrower screen the side docks start smaller, to leave the viewport some room. */
    private static final double ROOMY = 1280;

    private final Settings settings;
    private final Map<Place, TabPane> docks = new EnumMap<>(Place.class);
    private final Map<String, Panel> panels = new LinkedHashMap<>();
    private final ObjectProperty<List<Command>> switches = new SimpleObjectProperty<>(List.of());
    private final Map<String, DoubleProperty> sizes = new HashMap<>();
    private final List<Runnable> resets = new ArrayList<>();
    private final BooleanProperty viewportOnly = new SimpleBooleanProperty();
    private final Region landing = Widgets.styled(new Region(), "landing");
    private Runnable uncover = () -> {};

    public Workspace(Region center, Settings settings, Commands commands) {
        this.settings = settings;
        getStyleClass().add("workspace");
        boolean narrow = Screen.getPrimary().getVisualBounds().getWidth() < ROOMY;
        Region bottom = split(dock(Place.BOTTOM), Side.RIGHT, dock(Place.BOTTOM_RIGHT), "bottomRight", 360);
        Region left = split(dock(Place.LEFT), Side.BOTTOM, dock(Place.LOWER_LEFT), "lowerLeft", 230);
        Region right = split(dock(Place.RIGHT), Side.BOTTOM, dock(Place.LOWER_RIGHT), "lowerRight", 260);
        Region middle =
                split(split(center, Side.BOTTOM, bottom, "bottom", 250), Side.LEFT, left, "left", narrow ? 180 : 250);
        landing.setManaged(false);
        landing.setVisible(false);
        getChildren().addAll(split(middle, Side.RIGHT, right, "right", narrow ? 310 : 380), landing);
        commands.addChanging("Window/Panels", switches);
        resets.add(() -> viewportOnly.set(false));
        commands.add(
                "Window",
                Command.toggling("Viewport only", viewportOnly).keys("F11"),
                new Command("Reset the layout", () -> resets.forEach(Runnable::run)));
    }

    /**
     * Adds a panel, where the designer last left it or else at its home. The title must be unique. The content is made
     * when it is first seen, so a panel that has commands or listeners from the start should be made beforehand.
     */
    public void add(String title, Place home, Supplier<? extends Node> content) {
        Panel panel = new Panel(title, home, content);
        panels.put(title, panel);
        switches.set(panels.values().stream()
                .map(each -> Command.toggling(each.title, each.open))
                .toList());
    }

    /** For whatever takes the workspace's place in the window: the action gives it back when a panel is asked for. */
    public void whenNeeded(Runnable uncover) {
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

    /** Gives a panel's dock most of the room there is, or takes it back to the size that it had. */
    public void enlarge(String title) {
        String edge = switch (Objects.requireNonNull(panels.get(title), title).place) {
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

    private TabPane dock(Place place) {
        TabPane dock = Widgets.styled(new TabPane(), "dock");
        dock.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        dock.setFocusTraversable(false);
        dock.visibleProperty().bind(Bindings.isNotEmpty(dock.getTabs()).and(viewportOnly.not()));
        docks.put(place, dock);
        return dock;
    }

    private Split split(Region main, Side edge, Region side, String name, double usual) {
        DoubleProperty size = new SimpleDoubleProperty(settings.number("dock." + name, usual));
        size.subscribe((_, pixels) -> settings.put("dock." + name, pixels));
        resets.add(() -> size.set(usual));
        sizes.put(name, size);
        return new Split(main, edge, side, size);
    }

    private Optional<Bounds> boundsOf(Place place) {
        return Optional.ofNullable(docks.get(place))
                .filter(Node::isVisible)
                .map(dock -> sceneToLocal(dock.localToScene(dock.getLayoutBounds())));
    }

    /** A dock's tabs take a panel in; anywhere else it goes to the nearest place, which may split a dock in two. */
    private Place placeAt(MouseEvent mouse) {
        Point2D at = sceneToLocal(mouse.getSceneX(), mouse.getSceneY());
        return Arrays.stream(Place.values())
                .filter(place -> boundsOf(place)
                        .filter(dock -> dock.contains(at) && at.getY() < dock.getMinY() + 60)
                        .isPresent())
                .findFirst()
                .orElseGet(() -> Place.around(at.getX() / getWidth(), at.getY() / getHeight()));
    }

    private void showLanding(Place place) {
        Rectangle2D share = place.outline();
        Bounds bounds = boundsOf(place)
                .orElseGet(() -> new BoundingBox(
                        share.getMinX() * getWidth(),
                        share.getMinY() * getHeight(),
                        share.getWidth() * getWidth(),
                        share.getHeight() * getHeight()));
        landing.resizeRelocate(bounds.getMinX(), bounds.getMinY(), bounds.getWidth(), bounds.getHeight());
        landing.setVisible(true);
    }

    private final class Panel {
        final String title;
        final Tab tab = new Tab();
        final BooleanProperty open;
        Place place;

        Panel(String title, Place home, Supplier<? extends Node> content) {
            this.title = title;
            String remembered = settings.text("panel." + title + ".place", "");
            place = Arrays.stream(Place.values())
                    .filter(each -> each.name().equals(remembered))
                    .findFirst()
                    .orElse(home);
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
                moveTo(home);
                dock().getSelectionModel().selectFirst();
            });
        }

        TabPane dock() {
            return Objects.requireNonNull(docks.get(place));
        }

        void moveTo(Place next) {
            open.set(false);
            place = next;
            settings.put("panel." + title + ".place", next);
            open.set(true);
        }

        private Label handle() {
            Label handle = Widgets.label(title, "tab-handle");
            handle.setOnMouseDragged(drag -> {
                if (!drag.isStillSincePress()) {
                    showLanding(placeAt(drag));
                }
            });
            handle.setOnMouseReleased(release -> {
                if (landing.isVisible() && placeAt(release) != place) {
                    moveTo(placeAt(release));
                }
                landing.setVisible(false);
            });
            return handle;
        }

        private ContextMenu menu() {
            Menu move = new Menu("Move to");
            for (Place each : Place.values()) {
                move.getItems().add(Widgets.item(each.label, () -> moveTo(each)));
            }
            return new ContextMenu(move, Widgets.item("Close", () -> open.set(false)));
        }
    }
}
