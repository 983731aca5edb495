package mote.lowering;

import mote.problem.Player;
import mote.project.Project;
import mote.testing.Fixtures;

/** A lowered project as a game would get it. */
final class Exports {
    private Exports() {}

    static String text(Lowered lowered) {
        return Fixtures.FORMAT.writeFor(Player.CONFETTI, lowered.project());
    }

    static Project reread(Lowered lowered) {
        return Fixtures.read(text(lowered)).project();
    }
}
