package mote.app;

import mote.simulation.EffectInstance;
import org.jspecify.annotations.Nullable;

/**
 * A stop or a trigger, as a game would give it to an effect instance.
 *
 * @param time seconds from the instance's start
 * @param trigger the trigger's name; null for a stop
 */
public record EffectEvent(double time, @Nullable String trigger) {
    public static EffectEvent stop(double time) {
        return new EffectEvent(time, null);
    }

    public boolean isStop() {
        return trigger == null;
    }

    public EffectEvent at(double otherTime) {
        return new EffectEvent(otherTime, trigger);
    }

    /** A trigger that the effect does not have is ignored, since an edit may have removed it. */
    void applyTo(EffectInstance instance) {
        if (trigger == null) {
            instance.stop();
        } else if (instance.triggers().contains(trigger)) {
            instance.trigger(trigger);
        }
    }
}
