package mote.interop.confetti;

import mote.base.problem.TargetRuntime;
import mote.model.project.Project;
import mote.testing.Fixtures;

/** A lowered project as a game would get it. */
final class Exports {
    private Exports() {}

    static String text(LoweredProject lowered) {
        return Fixtures.FORMAT.writeFor(TargetRuntime.CONFETTI, lowered.project());
    }

    static Project reread(LoweredProject lowered) {
        return Fixtures.read(text(lowered)).project();
    }
}
