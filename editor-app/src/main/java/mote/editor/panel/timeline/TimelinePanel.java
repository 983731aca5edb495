package mote.editor.panel.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Cursor;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import mote.app.EffectEvent;
import mote.editor.context.BackgroundTasks;
import mote.editor.context.EditorContext;
import mote.editor.playback.DesiredSimulationState;
import mote.editor.playback.MeasuredTriggerTimes;
import mote.editor.playback.PlaybackModel;
import mote.editor.ui.canvas.CanvasPanelControls;
import mote.editor.ui.canvas.CanvasPen;
import mote.editor.ui.canvas.MouseDragHandler;
import mote.editor.ui.canvas.PointerState;
import mote.editor.ui.canvas.RepaintingCanvas;
import mote.editor.ui.control.NumberField;
import mote.editor.ui.control.NumberFieldSpec;
import mote.editor.ui.control.PanelToolbar;
import mote.editor.ui.control.ValueEditSession;
import mote.editor.ui.control.Widgets;
import mote.model.project.EmitterLaunch;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/** The timeline. */
public final class TimelinePanel extends BorderPane {
    /** Pixels between what is framed and the edges. */
    private static final double PADDING = 18;

    private final PlaybackModel playback;
    private final TimelineController controller;
    private final TimelineLayout layout;
    private final KeyframeCommands keyframeCommands;
    private final BackgroundTasks.LatestOnly triggerRuns;
    private final RepaintingCanvas canvas = new RepaintingCanvas(this::paint, "plot");
    private final ScrollBar scroll = new ScrollBar();

    /** A node of its own, so that playing repaints nothing else. */
    private final Region playhead = Widgets.styled(new Region(), "playhead");

    private final Region playheadCap = Widgets.styled(new Region(), "playhead-cap");
    private final NumberField start;
    private final NumberField length;
    private final CheckBox repeat = new CheckBox("Loop");
    private final HBox barTools;
    private final CheckBox looping = new CheckBox("Play range");
    private final NumberField loopStart =
            loopField(DesiredSimulationState.Loop::start, DesiredSimulationState.Loop::end);
    private final NumberField loopEnd = loopField(DesiredSimulationState.Loop::end, DesiredSimulationState.Loop::start);
    private final HBox loopTools;

    /** Until the user moves the view or a bar, the view keeps everything framed. */
    private boolean autoFrame = true;

    private @Nullable DesiredSimulationState lastTriggerRun;

    public TimelinePanel(EditorContext context) {
        BooleanProperty snap = context.settings().flag("timeline.snap", false);
        playback = context.playback();
        controller = new TimelineController(context.document(), context.selection(), playback, snap::get);
        layout = controller.layout();
        keyframeCommands = new KeyframeCommands(context, controller);
        triggerRuns = context.tasks().latestOnly("mote-triggers");
        start = new NumberField(
                NumberFieldSpec.of("s").within(-EmitterLaunch.TimeRange.MAX_PREWARM, 1e6), controller::changeStart);
        start.setId("bar-start");
        length = new NumberField(NumberFieldSpec.of("s").within(0, 1e6), controller::changeLength);
        length.setId("bar-length");
        List.of(repeat, looping).forEach(box -> box.setMinWidth(USE_PREF_SIZE));
        repeat.setOnAction(_ -> controller.setRepeating(repeat.isSelected()));
        Widgets.tip(repeat, () -> "The emitter starts again at its end, until the game stops it.");
        looping.setOnAction(_ -> toggleLoop());
        Widgets.tip(looping, () -> "Loop one time range while you work. It is not saved.");
        barTools = Widgets.styled(
                new HBox(
                        CanvasPanelControls.captioned("Start", start),
                        CanvasPanelControls.captioned("Length", length),
                        repeat),
                "key-tools");
        loopTools = Widgets.styled(
                new HBox(
                        Widgets.styled(new HBox(loopStart), "captioned"), CanvasPanelControls.captioned("to", loopEnd)),
                "key-tools");
        setTop(new PanelToolbar(
                barTools,
                Widgets.styled(new HBox(looping, loopTools), "key-tools"),
                Widgets.toolbar(
                        Widgets.toolbar(keyframeCommands.buttons().toArray(ButtonBase[]::new)),
                        CanvasPanelControls.snapToggle(snap),
                        Widgets.button(Material2AL.CENTER_FOCUS_STRONG, "Frame all  (F)", this::frame),
                        CanvasPanelControls.help(
                                "Drag a bar: move it",
                                "Drag its ends: trim it",
                                "Drag a diamond: move a burst",
                                "K, M: add a keyframe or a marker at the playhead",
                                "Double-click a row of keyframes or markers: add one",
                                "X, T: stop or trigger the preview at the playhead",
                                "Drag a keyframe, marker, stop or trigger: move it; Delete removes it",
                                "Drag on the ruler: scrub",
                                "Shift-drag on the ruler: set the play range",
                                "Ctrl-wheel, or wheel on the ruler: zoom",
                                "Middle or right drag: pan",
                                "Esc: cancel a drag"))));
        scroll.setOrientation(Orientation.VERTICAL);
        StackPane.setAlignment(scroll, Pos.CENTER_RIGHT);
        StackPane.setMargin(scroll, new Insets(TimelineLayout.RULER, 0, 0, 0));
        for (Region part : List.of(playhead, playheadCap)) {
            part.setManaged(false);
            part.setMouseTransparent(true);
        }
        setCenter(new StackPane(canvas, playhead, playheadCap, scroll));
        getStyleClass().addAll("timeline", "canvas-panel");
        listen();
        context.document().whenOpened(() -> {
            lastTriggerRun = null;
            layout.setTriggerTimes(MeasuredTriggerTimes.UNKNOWN);
            frame();
        });
        playback.target().subscribe(() -> Platform.runLater(this::findTriggerTimes));
        playback.effect().subscribe(_ -> frame());
        playback.scenario().subscribe(_ -> frame());
        playback.time().subscribe(_ -> placePlayhead());
        Stream.of(
                        context.document().projectProperty(),
                        context.document().assets(),
                        playback.loop(),
                        playback.events().schedule(),
                        playback.status().map(status -> status.instance().triggers()))
                .forEach(input -> input.subscribe(_ -> canvas.repaint()));
        context.selection().items().subscribe(_ -> scrollToSelection());
    }

    TimelineController controller() {
        return controller;
    }

    private void listen() {
        MouseDragHandler dragHandler = new MouseDragHandler(
                canvas,
                press -> {
                    TimelineLayout.Part part =
                            layout.hit(MouseDragHandler.pointer(press)).part();
                    autoFrame &= press.getButton() == MouseButton.PRIMARY
                            && (part == TimelineLayout.Part.RULER || part == TimelineLayout.Part.NAME);
                    return press.getButton() == MouseButton.PRIMARY
                            ? controller.press(MouseDragHandler.pointer(press))
                            : controller.pan(MouseDragHandler.pointer(press));
                },
                canvas::repaint);
        dragHandler.key(this::frame, "F", "Home");
        dragHandler.setContextMenu(this::menu);
        canvas.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                keyframeCommands.doubleClick(MouseDragHandler.pointer(click));
            }
        });
        canvas.setOnKeyPressed(key -> {
            if ((key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE)
                    && controller.deleteSelected()) {
                key.consume();
            }
        });
        canvas.layoutBoundsProperty().subscribe(size -> {
            layout.setTimeAxis(layout.time()
                    .withPixels(
                            TimelineLayout.NAMES_WIDTH + PADDING,
                            Math.max(size.getWidth() - PADDING, TimelineLayout.NAMES_WIDTH + 60)));
            playhead.resizeRelocate(0, 0, 1, size.getHeight());
            playheadCap.resizeRelocate(-5, TimelineLayout.RULER - 11, 11, 11);
        });
        scroll.valueProperty().subscribe(pixels -> {
            layout.scrollTo(Math.rint(pixels.doubleValue()));
            canvas.repaint();
        });
        canvas.setOnScroll(wheel -> {
            if (!dragHandler.isDragging()) {
                onScroll(wheel);
            }
        });
        canvas.setOnMouseMoved(move -> canvas.setCursor(
                switch (layout.hit(MouseDragHandler.pointer(move)).part()) {
                    case START, END, LIFE_END, LOOP_START, LOOP_END -> Cursor.H_RESIZE;
                    case BAR -> Cursor.OPEN_HAND;
                    case BURST, MARK, EVENT -> Cursor.HAND;
                    case NOTHING, RULER, NAME -> Cursor.DEFAULT;
                }));
    }

    private List<MenuItem> menu(PointerState pointer) {
        EffectEvent event = layout.eventAt(pointer).orElse(null);
        List<MenuItem> items = new ArrayList<>(event == null ? keyframeCommands.menu(pointer) : List.of());
        if (layout.markAt(pointer).isEmpty() && playback.scenario().getValue() == null) {
            items.addAll(controller.eventEdits().menu(event, controller.timeAt(pointer)));
        }
        return items;
    }

    private void onScroll(ScrollEvent wheel) {
        if (wheel.isShortcutDown() || wheel.getY() < TimelineLayout.RULER) {
            autoFrame = false;
            layout.setTimeAxis(layout.time().zoomed(wheel.getX(), MouseDragHandler.zoomOf(wheel)));
        } else {
            autoFrame &= wheel.getDeltaX() == 0;
            layout.setTimeAxis(layout.time().panned(wheel.getDeltaX()));
            scroll.setValue(Math.clamp(scroll.getValue() - wheel.getDeltaY(), 0, scroll.getMax()));
        }
        canvas.repaint();
    }

    /** Plays the effect in the background, to see when its triggers fire. */
    private void findTriggerTimes() {
        DesiredSimulationState target = playback.target().getValue();
        boolean known = lastTriggerRun != null
                && target.simulatesAs(lastTriggerRun)
                && target.parameters().equals(lastTriggerRun.parameters());
        if (!known && layout.emitterRows().stream().anyMatch(emitterRow -> emitterRow.depth() > 0)) {
            lastTriggerRun = target;
            triggerRuns.submit(
                    () -> MeasuredTriggerTimes.of(target),
                    found -> {
                        layout.setTriggerTimes(found);
                        canvas.repaint();
                    },
                    // The render thread plays the same effect, and will report what is wrong with it.
                    _ -> {});
        }
    }

    private void frame() {
        autoFrame = true;
        canvas.repaint();
    }

    private void scrollToSelection() {
        layout.rows().stream()
                .filter(controller::isSelected)
                .findFirst()
                .filter(_ -> !canvas.isPressed() && canvas.getHeight() > 0)
                .ifPresent(row -> {
                    double top = layout.rows().indexOf(row) * TimelineLayout.ROW_HEIGHT;
                    scroll.setValue(Math.max(
                            Math.min(scroll.getValue(), top - layout.pinnedRows() * TimelineLayout.ROW_HEIGHT),
                            top + TimelineLayout.ROW_HEIGHT + TimelineLayout.RULER - canvas.getHeight()));
                });
        canvas.repaint();
    }

    /** Toggles the play range. A new one covers the selected bars, or else the first second. */
    private void toggleLoop() {
        if (looping.isSelected()) {
            controller.setLoop(
                    controller.selected().stream()
                            .mapToDouble(emitterRow -> emitterRow.span().start())
                            .min()
                            .orElse(0),
                    Math.max(
                            0.5,
                            controller.selected().stream()
                                    .mapToDouble(row -> Math.min(
                                            row.lastDeath(), layout.time().to()))
                                    .max()
                                    .orElse(1)));
        } else {
            playback.loop().set(null);
        }
    }

    private NumberField loopField(
            ToDoubleFunction<DesiredSimulationState.Loop> edited, ToDoubleFunction<DesiredSimulationState.Loop> other) {
        return new NumberField(
                NumberFieldSpec.of("s").within(0, 3600),
                () -> ValueEditSession.of(playback.loop()::get, playback.loop()::set)
                        .part(
                                edited::applyAsDouble,
                                (loop, second) -> controller.rangeBetween(second, other.applyAsDouble(loop))));
    }

    private void placePlayhead() {
        double x = Math.floor(layout.time().pixelOf(playback.time().get()));
        // When the playhead is off screen, its cap stays at the edge that it is beyond.
        double shown = Math.max(TimelineLayout.NAMES_WIDTH, Math.min(x, canvas.getWidth() - 6));
        playhead.setTranslateX(shown);
        playhead.setVisible(shown == x);
        playheadCap.setTranslateX(shown);
        Widgets.setPseudoClass(playheadCap, "beyond", shown != x);
    }

    private void paint(CanvasPen pen) {
        if (autoFrame) {
            layout.frame();
        }
        double seen = canvas.getHeight() - TimelineLayout.RULER;
        double whole = layout.rows().size() * TimelineLayout.ROW_HEIGHT;
        scroll.setMax(Math.max(0, whole - seen));
        scroll.setVisibleAmount(scroll.getMax() * seen / Math.max(whole, 1));
        scroll.setValue(Math.clamp(scroll.getValue(), 0, scroll.getMax()));
        scroll.setVisible(whole > seen);
        showFields();
        placePlayhead();
        new TimelinePainter(pen, controller, layout, canvas.getWidth(), canvas.getHeight())
                .paint(playback.loop().get());
    }

    private void showFields() {
        List<LaunchTimeSpan> spans =
                controller.selected().stream().map(EmitterRow::span).toList();
        CanvasPanelControls.setBlank(barTools, spans.isEmpty());
        repeat.setSelected(!spans.isEmpty() && spans.stream().allMatch(LaunchTimeSpan::loops));
        repeat.setDisable(spans.stream().noneMatch(LaunchTimeSpan::canLoop));
        start.setDisable(spans.stream().noneMatch(LaunchTimeSpan::canMove));
        if (!spans.isEmpty()) {
            start.show(
                    spans.getFirst().start(),
                    spans.stream().map(LaunchTimeSpan::start).distinct().count() > 1);
            length.show(
                    spans.getFirst().length(),
                    spans.stream().map(LaunchTimeSpan::length).distinct().count() > 1);
        }
        DesiredSimulationState.Loop loop = playback.loop().get();
        looping.setSelected(loop != null);
        CanvasPanelControls.setBlank(loopTools, loop == null);
        if (loop != null) {
            loopStart.show(loop.start());
            loopEnd.show(loop.end());
        }
    }
}
