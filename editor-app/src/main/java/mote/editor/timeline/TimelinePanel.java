package mote.editor.timeline;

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
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import mote.dialect.mote.MoteWorld;
import mote.editor.control.Change;
import mote.editor.control.NumberField;
import mote.editor.control.Quantity;
import mote.editor.control.ToolStrip;
import mote.editor.control.Widgets;
import mote.editor.playback.Cue;
import mote.editor.playback.Firings;
import mote.editor.playback.Transport;
import mote.editor.sketch.Easel;
import mote.editor.sketch.Fittings;
import mote.editor.sketch.Hand;
import mote.editor.sketch.Pen;
import mote.editor.studio.Chores;
import mote.editor.studio.Studio;
import mote.project.Dialect;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.material2.Material2AL;

/** The timeline. */
public final class TimelinePanel extends BorderPane {
    /** Pixels between what is framed and the edges. */
    private static final double PADDING = 18;

    private final Transport transport;
    private final TimelineDesk desk;
    private final Chart chart;
    private final Choreography choreography;
    private final Chores.Latest rehearsals;
    private final Easel easel = new Easel(this::paint, "plot");
    private final ScrollBar scroll = new ScrollBar();

    /** A node of its own, so that playing repaints nothing else. */
    private final Region playhead = Widgets.styled(new Region(), "playhead");

    private final Region playheadCap = Widgets.styled(new Region(), "playhead-cap");
    private final NumberField start;
    private final NumberField length;
    private final CheckBox repeat = new CheckBox("Loop");
    private final HBox barTools;
    private final CheckBox looping = new CheckBox("Play range");
    private final NumberField loopStart = loopField(Cue.Loop::start, Cue.Loop::end);
    private final NumberField loopEnd = loopField(Cue.Loop::end, Cue.Loop::start);
    private final HBox loopTools;

    /** Until the designer moves the view or a bar, it keeps everything in sight. */
    private boolean following = true;

    private @Nullable Cue rehearsed;

    public TimelinePanel(Studio studio) {
        BooleanProperty snap = studio.settings().flag("timeline.snap", false);
        transport = studio.transport();
        desk = new TimelineDesk(studio.document(), studio.selection(), transport, snap::get);
        chart = desk.chart();
        choreography = new Choreography(studio, desk);
        rehearsals = studio.chores().latest("mote-triggers");
        start = new NumberField(Quantity.of("s").within(-MoteWorld.LONGEST_PREWARM, 1e6), desk::changeStart);
        start.setId("bar-start");
        length = new NumberField(Quantity.of("s").within(0, 1e6), desk::changeLength);
        length.setId("bar-length");
        List.of(repeat, looping).forEach(box -> box.setMinWidth(USE_PREF_SIZE));
        repeat.setOnAction(_ -> desk.setRepeating(repeat.isSelected()));
        Widgets.tip(repeat, () -> "The emitter starts again at its end, until the game stops it.");
        looping.setOnAction(_ -> toggleLoop());
        Widgets.tip(looping, () -> "Play one stretch over and over while you work. It is not saved.");
        barTools = Widgets.styled(
                new HBox(Fittings.captioned("Start", start), Fittings.captioned("Length", length), repeat),
                "key-tools");
        loopTools = Widgets.styled(
                new HBox(Widgets.styled(new HBox(loopStart), "captioned"), Fittings.captioned("to", loopEnd)),
                "key-tools");
        setTop(new ToolStrip(
                barTools,
                Widgets.styled(new HBox(looping, loopTools), "key-tools"),
                Widgets.toolbar(
                        Widgets.toolbar(choreography.buttons().toArray(ButtonBase[]::new)),
                        Fittings.snapToggle(snap),
                        Widgets.button(Material2AL.CENTER_FOCUS_STRONG, "Frame everything  (F)", this::frame),
                        Fittings.help(
                                "Drag a bar: move it",
                                "Drag its ends: trim it",
                                "Drag a diamond: move a burst",
                                "K, M: add a key or a marker at the playhead",
                                "Double-click a row of keys or markers: add one",
                                "Drag a key or a marker: move it; Delete removes it",
                                "Drag on the ruler: scrub",
                                "Shift-drag on the ruler: set the play range",
                                "Ctrl-wheel, or wheel on the ruler: zoom",
                                "Middle or right drag: pan",
                                "Esc: cancel a drag"))));
        scroll.setOrientation(Orientation.VERTICAL);
        StackPane.setAlignment(scroll, Pos.CENTER_RIGHT);
        StackPane.setMargin(scroll, new Insets(Chart.RULER, 0, 0, 0));
        for (Region part : List.of(playhead, playheadCap)) {
            part.setManaged(false);
            part.setMouseTransparent(true);
        }
        setCenter(new StackPane(easel, playhead, playheadCap, scroll));
        getStyleClass().addAll("timeline", "drawn-tool");
        listen();
        studio.document().whenOpened(() -> {
            rehearsed = null;
            chart.show(Firings.UNKNOWN);
            frame();
        });
        transport.cue().subscribe(() -> Platform.runLater(this::rehearse));
        transport.effect().subscribe(_ -> frame());
        transport.time().subscribe(_ -> placePlayhead());
        Stream.of(studio.document().projectProperty(), transport.loop())
                .forEach(input -> input.subscribe(_ -> easel.repaint()));
        studio.selection().picks().subscribe(_ -> showPicked());
    }

    TimelineDesk desk() {
        return desk;
    }

    private void listen() {
        Hand hand = new Hand(
                easel,
                press -> {
                    Chart.Part part = chart.hit(Hand.pointer(press)).part();
                    following &= press.getButton() == MouseButton.PRIMARY
                            && (part == Chart.Part.RULER || part == Chart.Part.NAME);
                    return press.getButton() == MouseButton.PRIMARY
                            ? desk.press(Hand.pointer(press))
                            : desk.pan(Hand.pointer(press));
                },
                easel::repaint);
        hand.key(this::frame, "F", "Home");
        hand.offer(choreography::menu);
        easel.setOnMouseClicked(click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 2) {
                choreography.doubleClick(Hand.pointer(click));
            }
        });
        easel.setOnKeyPressed(key -> desk.pickedMark()
                .filter(_ -> key.getCode() == KeyCode.DELETE || key.getCode() == KeyCode.BACK_SPACE)
                .ifPresent(mark -> {
                    desk.marks().delete(mark);
                    key.consume();
                }));
        easel.layoutBoundsProperty().subscribe(size -> {
            chart.look(
                    chart.time().between(Chart.NAMES + PADDING, Math.max(size.getWidth() - PADDING, Chart.NAMES + 60)));
            playhead.resizeRelocate(0, 0, 1, size.getHeight());
            playheadCap.resizeRelocate(-5, Chart.RULER - 11, 11, 11);
        });
        scroll.valueProperty().subscribe(pixels -> {
            chart.scrollTo(Math.rint(pixels.doubleValue()));
            easel.repaint();
        });
        easel.setOnScroll(wheel -> {
            if (!hand.isHolding()) {
                turn(wheel);
            }
        });
        easel.setOnMouseMoved(move -> easel.setCursor(
                switch (chart.hit(Hand.pointer(move)).part()) {
                    case START, END, LOOP_START, LOOP_END -> Cursor.H_RESIZE;
                    case BAR -> Cursor.OPEN_HAND;
                    case BURST, MARK -> Cursor.HAND;
                    case NOTHING, RULER, NAME -> Cursor.DEFAULT;
                }));
    }

    private void turn(ScrollEvent wheel) {
        if (wheel.isShortcutDown() || wheel.getY() < Chart.RULER) {
            following = false;
            chart.look(chart.time().zoomed(wheel.getX(), Hand.zoomOf(wheel)));
        } else {
            following &= wheel.getDeltaX() == 0;
            chart.look(chart.time().panned(wheel.getDeltaX()));
            scroll.setValue(Math.clamp(scroll.getValue() - wheel.getDeltaY(), 0, scroll.getMax()));
        }
        easel.repaint();
    }

    /** Plays the effect in the background, to see when its triggers fire. */
    private void rehearse() {
        Cue cue = transport.cue().getValue();
        boolean known = rehearsed != null
                && cue.simulatesAs(rehearsed)
                && cue.parameters().equals(rehearsed.parameters());
        if (!known && chart.lanes().stream().anyMatch(lane -> lane.depth() > 0)) {
            rehearsed = cue;
            rehearsals.ask(
                    () -> Firings.of(cue),
                    found -> {
                        chart.show(found);
                        easel.repaint();
                    },
                    // The projector plays the same effect, and will say what is wrong with it.
                    _ -> {});
        }
    }

    private void frame() {
        following = true;
        easel.repaint();
    }

    private void showPicked() {
        chart.rows().stream()
                .filter(desk::isPicked)
                .findFirst()
                .filter(_ -> !easel.isPressed() && easel.getHeight() > 0)
                .ifPresent(row -> {
                    double top = chart.rows().indexOf(row) * Chart.LANE;
                    scroll.setValue(Math.max(
                            Math.min(scroll.getValue(), top), top + Chart.LANE + Chart.RULER - easel.getHeight()));
                });
        easel.repaint();
    }

    /** Around the picked bars, or failing that the first second. */
    private void toggleLoop() {
        if (looping.isSelected()) {
            desk.setLoop(
                    desk.picked().stream()
                            .mapToDouble(lane -> lane.run().start())
                            .min()
                            .orElse(0),
                    Math.max(
                            0.5,
                            desk.picked().stream()
                                    .mapToDouble(lane -> Math.min(
                                            lane.lastBirth() + lane.lifetime(),
                                            chart.time().to()))
                                    .max()
                                    .orElse(1)));
        } else {
            transport.loop().set(null);
        }
    }

    private NumberField loopField(ToDoubleFunction<Cue.Loop> edited, ToDoubleFunction<Cue.Loop> other) {
        return new NumberField(
                Quantity.of("s").within(0, 3600),
                () -> Change.of(transport.loop()::get, transport.loop()::set)
                        .part(
                                edited::applyAsDouble,
                                (loop, second) -> desk.rangeBetween(second, other.applyAsDouble(loop))));
    }

    private void placePlayhead() {
        double x = Math.floor(chart.time().pixelOf(transport.time().get()));
        // Out of sight, it leaves its cap at the edge that it is beyond.
        double shown = Math.max(Chart.NAMES, Math.min(x, easel.getWidth() - 6));
        playhead.setTranslateX(shown);
        playhead.setVisible(shown == x);
        playheadCap.setTranslateX(shown);
        Widgets.mark(playheadCap, "beyond", shown != x);
    }

    private void paint(Pen pen) {
        if (following) {
            chart.frame();
        }
        double seen = easel.getHeight() - Chart.RULER;
        double whole = chart.rows().size() * Chart.LANE;
        scroll.setMax(Math.max(0, whole - seen));
        scroll.setVisibleAmount(scroll.getMax() * seen / Math.max(whole, 1));
        scroll.setValue(Math.clamp(scroll.getValue(), 0, scroll.getMax()));
        scroll.setVisible(whole > seen);
        showFields();
        placePlayhead();
        new TimelinePicture(pen, desk, chart, easel.getWidth(), easel.getHeight())
                .paint(transport.loop().get());
    }

    private void showFields() {
        List<Run> runs = desk.picked().stream().map(Lane::run).toList();
        Fittings.vacate(barTools, runs.isEmpty());
        repeat.setSelected(!runs.isEmpty() && runs.stream().allMatch(Run::loops));
        repeat.setDisable(runs.stream().noneMatch(run -> run.dialect() == Dialect.MOTE));
        start.setDisable(runs.stream().noneMatch(Run::canMove));
        if (!runs.isEmpty()) {
            start.show(
                    runs.getFirst().start(),
                    runs.stream().map(Run::start).distinct().count() > 1);
            length.show(
                    runs.getFirst().length(),
                    runs.stream().map(Run::length).distinct().count() > 1);
        }
        Cue.Loop loop = transport.loop().get();
        looping.setSelected(loop != null);
        Fittings.vacate(loopTools, loop == null);
        if (loop != null) {
            loopStart.show(loop.start());
            loopEnd.show(loop.end());
        }
    }
}
