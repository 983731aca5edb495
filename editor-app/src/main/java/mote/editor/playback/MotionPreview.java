package mote.editor.playback;

import mote.editor.model.edit.AssetKey;
import mote.editor.model.edit.ProjectDraft;
import mote.editor.model.edit.SelectedItem;
import mote.kernel.schema.Node;
import mote.kernel.schema.Schema;
import mote.kernel.schema.ValueType;
import mote.model.format.DefaultValues;
import mote.model.project.AssetLibrary;
import mote.model.project.Project;
import mote.spi.MotionBehavior;

/**
 * Moves an effect along a figure of eight, like a torch or a sword, to show how its trails and particles behave in
 * motion.
 */
public record MotionPreview(Schema schema) {
    private static final String PATH = "{type: 'FigureEight', axis: [0, 0, 1], radius: 2, speed: 2.5}";

    /** Returns the project with a motion on every launch of every effect, which works in both dialects. */
    Project applyTo(Project project) {
        ProjectDraft draft = new ProjectDraft(schema, project);
        AssetKey motion = draft.add(
                AssetLibrary.MOTIONS,
                "",
                new DefaultValues(schema).parse(PATH, new ValueType.Family(MotionBehavior.class, null)));
        for (Node launch : SelectedItem.launchesIn(draft.node(AssetLibrary.addressOf(AssetLibrary.EFFECTS)))) {
            draft.append(launch.address().then("motionBehaviorIds"), motion.id());
        }
        return draft.project();
    }
}
