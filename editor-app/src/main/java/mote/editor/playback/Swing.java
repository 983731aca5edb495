package mote.editor.playback;

import mote.editor.edit.AssetKey;
import mote.editor.edit.Draft;
import mote.editor.edit.Pick;
import mote.format.Defaults;
import mote.project.Library;
import mote.project.Project;
import mote.schema.Node;
import mote.schema.Schema;
import mote.schema.ValueType;
import mote.spi.MotionBehavior;

/** Carries an effect about, as a torch or a sword would be, to show how its trails and its wake behave. */
public record Swing(Schema schema) {
    private static final String PATH = "{type: 'FigureEight', axis: [0, 0, 1], radius: 2, speed: 2.5}";

    /** The project with a motion on every launch of every effect, which works alike in both dialects. */
    Project carry(Project project) {
        Draft draft = new Draft(schema, project);
        AssetKey motion = draft.add(
                Library.MOTIONS,
                "",
                new Defaults(schema).parse(PATH, new ValueType.Family(MotionBehavior.class, null)));
        for (Node launch : Pick.launchesIn(draft.node(Library.addressOf(Library.EFFECTS)))) {
            draft.append(launch.address().then("motionBehaviorIds"), motion.id());
        }
        return draft.project();
    }
}
