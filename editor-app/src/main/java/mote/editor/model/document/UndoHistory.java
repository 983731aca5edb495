package mote.editor.model.document;

import java.util.ArrayList;
import java.util.List;
import mote.model.project.Project;

/**
 * The versions that a project has been through.
 *
 * @param steps oldest first; the first is the project as it was opened
 * @param position the step that is shown; those after it can be redone
 */
public record UndoHistory(List<Step> steps, int position) {
    /** Versions share what did not change, so a step costs little more than its edit. */
    private static final int MAX_STEPS = 1000;

    /** A version, named after the edit that made it. */
    public record Step(String name, Project project) {}

    public UndoHistory {
        steps = List.copyOf(steps);
    }

    public static UndoHistory startingWith(String name, Project project) {
        return new UndoHistory(List.of(new Step(name, project)), 0);
    }

    public Step current() {
        return steps.get(position);
    }

    public boolean canUndo() {
        return position > 0;
    }

    public boolean canRedo() {
        return position < steps.size() - 1;
    }

    /** Returns the history with a new step, which replaces any steps that were undone. */
    UndoHistory then(String name, Project project) {
        List<Step> kept = new ArrayList<>(steps.subList(Math.max(0, position + 2 - MAX_STEPS), position + 1));
        kept.add(new Step(name, project));
        return new UndoHistory(kept, kept.size() - 1);
    }

    UndoHistory at(int step) {
        return new UndoHistory(steps, Math.clamp(step, 0, steps.size() - 1));
    }
}
