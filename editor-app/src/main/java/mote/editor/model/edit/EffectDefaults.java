package mote.editor.model.edit;

import java.util.List;
import mote.model.project.Asset;
import mote.model.project.Effect;
import mote.model.project.EmitterLaunch;
import mote.model.project.Project;

/** Gives working values to the triggers and detail levels that an edit adds to an effect. */
final class EffectDefaults {
    private static final String TRIGGER = "hit";

    private EffectDefaults() {}

    static void fixUp(Project before, ProjectDraft draft) {
        for (Asset<Effect> effect : draft.project().assets().particleEffectDescriptors()) {
            Asset.find(before.assets().particleEffectDescriptors(), effect.id())
                    .filter(old -> !old.equals(effect))
                    .ifPresent(old -> {
                        nameTriggers(effect, draft);
                        spaceNewDetailLevel(old.value(), effect, draft);
                    });
        }
    }

    /** A launch that waits for a trigger needs a name for the game to fire. */
    private static void nameTriggers(Asset<Effect> effect, ProjectDraft draft) {
        List<EmitterLaunch> launches = effect.value().emitterSpawnContexts();
        for (int i = 0; i < launches.size(); i++) {
            EmitterLaunch.TimeRange timing = launches.get(i).timeRange();
            if (timing.startOn() == EmitterLaunch.StartOn.TRIGGER
                    && timing.trigger().isEmpty()) {
                draft.set(AssetKey.effect(effect.id()), "emitterSpawnContexts/" + i + "/timeRange/trigger", TRIGGER);
            }
        }
    }

    /** A level that is added after others goes twice as far as they do, with half the particles. */
    private static void spaceNewDetailLevel(Effect old, Asset<Effect> effect, ProjectDraft draft) {
        List<Effect.DetailLevel> levels = effect.value().detailLevels();
        int count = old.detailLevels().size();
        if (count > 0 && levels.size() == count + 1 && levels.subList(0, count).equals(old.detailLevels())) {
            Effect.DetailLevel farthest = old.sortedDetailLevels().getLast();
            if (levels.getLast().distance() <= farthest.distance()) {
                draft.set(
                        AssetKey.effect(effect.id()),
                        "detailLevels/" + count,
                        new Effect.DetailLevel(
                                2 * farthest.distance(), farthest.quality() / 2, farthest.stepInterval()));
            }
        }
    }
}
