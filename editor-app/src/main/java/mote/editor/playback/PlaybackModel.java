package mote.editor.playback;

import java.util.List;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import mote.app.EffectEvent;
import mote.app.EventSchedule;
import mote.editor.model.document.Document;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.Project;
import mote.model.project.Scenario;
import mote.spi.Vec3;
import org.jspecify.annotations.Nullable;

/** The preview's playback state: the current effect, time, speed and loop. It is not saved and not undoable. */
public final class PlaybackModel {
    private final Document document;
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty motionPreview = new SimpleBooleanProperty();
    private final DoubleProperty speed = new SimpleDoubleProperty(1);
    private final ObjectProperty<DesiredSimulationState.@Nullable Loop> loop = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Integer> effect = new SimpleObjectProperty<>();
    private final ObjectProperty<@Nullable Integer> scenario = new SimpleObjectProperty<>();
    private final ObjectProperty<Vec3> pointer = new SimpleObjectProperty<>(Vec3.ZERO);
    private final ObjectProperty<DesiredSimulationState.Seek> seek =
            new SimpleObjectProperty<>(new DesiredSimulationState.Seek(0, 0));
    private final ParameterPreview parameters;
    private final PreviewEvents events;
    private final DetailPreview detail;
    private final ReadOnlyDoubleWrapper time = new ReadOnlyDoubleWrapper();
    private final ObjectProperty<PlaybackStatus> status = new SimpleObjectProperty<>(PlaybackStatus.NONE);
    private final ObservableValue<DesiredSimulationState> target;

    public PlaybackModel(Document document) {
        this.document = document;
        parameters = new ParameterPreview(document);
        events = new PreviewEvents(document, effect);
        detail = new DetailPreview(document, effect);
        target = Bindings.createObjectBinding(
                () -> new DesiredSimulationState(
                        parameters.project().getValue(),
                        document.assets().get(),
                        effect.get(),
                        parameters.numbers().getValue(),
                        playing.get(),
                        speed.get(),
                        seek.get(),
                        loop.get(),
                        new InstanceControls(
                                scenario.get() == null ? events.schedule().getValue() : EventSchedule.NONE,
                                scenario.get() == null && motionPreview.get(),
                                detail.level().get(),
                                scenario.get(),
                                pointer.get())),
                parameters.project(),
                document.assets(),
                effect,
                scenario,
                pointer,
                parameters.numbers(),
                playing,
                events.schedule(),
                motionPreview,
                detail.level(),
                speed,
                seek,
                loop);
        document.projectProperty().subscribe(this::ensureValidEffect);
        document.whenOpened(() -> {
            effect.set(null);
            scenario.set(null);
            ensureValidEffect(document.project());

            loop.set(null);
            playing.set(true);
            seek(0);
        });
    }

    public BooleanProperty playing() {
        return playing;
    }

    /** Whether the instance is moved about, to show how its trails and particles behave in motion. */
    public BooleanProperty motionPreview() {
        return motionPreview;
    }

    /** The playback speed; 1 is real time. */
    public DoubleProperty speed() {
        return speed;
    }

    /** The range to loop; null to restart when the effect has finished. */
    public ObjectProperty<DesiredSimulationState.@Nullable Loop> loop() {
        return loop;
    }

    /** The id of the current effect; null only if the project has none. */
    public ObservableValue<@Nullable Integer> effect() {
        return effect;
    }

    /** The id of the scenario that plays; null while the current effect plays alone. */
    public ObservableValue<@Nullable Integer> scenario() {
        return scenario;
    }

    /** Where the pointer is in the world, for a scenario that follows it. */
    public ObjectProperty<Vec3> pointer() {
        return pointer;
    }

    /** Returns the playhead on the current effect's own clock, which in a scenario may start later. */
    public double effectTime() {
        return Math.max(time.get() - status.get().instance().start(), 0);
    }

    /** Pauses at a time on that clock. */
    public void pauseAtEffectTime(double seconds) {
        pauseAt(status.get().instance().start() + seconds);
    }

    /** The playhead, in seconds. */
    public ReadOnlyDoubleProperty time() {
        return time.getReadOnlyProperty();
    }

    public ObservableValue<PlaybackStatus> status() {
        return status;
    }

    public ObservableValue<DesiredSimulationState> target() {
        return target;
    }

    public ParameterPreview parameterPreview() {
        return parameters;
    }

    public PreviewEvents events() {
        return events;
    }

    public DetailPreview detail() {
        return detail;
    }

    /** Stops the effect at the playhead, as a game would. */
    public void stopEffect() {
        events.add(EffectEvent.stop(onStep(time.get())));
    }

    /** Fires a trigger at the playhead, as a game would. */
    public void trigger(String name) {
        events.add(new EffectEvent(onStep(time.get()), name));
    }

    /** Rounds a time to the end of a step, which is when an event takes effect. */
    public double onStep(double seconds) {
        double step = document.project().exactStep();
        return Math.rint(Math.max(seconds, 0) / step) * step;
    }

    /**
     * Switches to another effect. It starts from 0, but while paused keeps the time, since at 0 there is nothing to
     * see. A scenario that has the effect plays on.
     */
    public void showEffect(int effectId) {
        if (!Objects.equals(effect.get(), effectId)) {
            effect.set(effectId);
            boolean isInScenario = target.getValue().scenario().stream()
                    .flatMap(shown -> shown.steps().stream())
                    .anyMatch(step -> step.effectId() == effectId);
            if (!isInScenario) {
                scenario.set(null);
                seek(playing.get() ? 0 : time.get());
            }
        }
    }

    /** Switches to a scenario or, for null, back to the current effect, in the same way. */
    public void showScenario(@Nullable Integer scenarioId) {
        if (!Objects.equals(scenario.get(), scenarioId)) {
            scenario.set(scenarioId);
            target.getValue().scenario().map(Scenario::target).ifPresent(pointer::set);
            seek(playing.get() ? 0 : time.get());
        }
    }

    public void seek(double seconds) {
        time.set(Math.max(0, seconds));
        seek.set(new DesiredSimulationState.Seek(seek.get().serial() + 1, time.get()));
    }

    public void pauseAt(double seconds) {
        playing.set(false);
        seek(seconds);
    }

    public void restart() {
        DesiredSimulationState.Loop range = loop.get();
        seek(range == null ? 0 : range.start());
    }

    /** Pauses, and moves by whole steps of the simulation. */
    public void step(int steps) {
        double step = document.project().exactStep();
        pauseAt((Math.round(time.get() / step) + steps) * step);
    }

    /** Accepts a status from the render thread. Its time is ignored if it predates the last seek. */
    public void report(PlaybackStatus latest) {
        status.set(latest);
        if (latest.seek() == seek.get().serial()) {
            time.set(latest.time());
        }
    }

    private void ensureValidEffect(Project project) {
        List<Asset<Effect>> effects = project.assets().particleEffectDescriptors();
        if (scenario.get() != null && Asset.indexOf(project.assets().scenarios(), scenario.get()) < 0) {
            scenario.set(null);
        }
        Integer shown = effect.get();
        if (shown == null || Asset.indexOf(effects, shown) < 0) {
            effect.set(effects.isEmpty() ? null : effects.getFirst().id());
        }
    }
}
