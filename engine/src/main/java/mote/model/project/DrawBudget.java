package mote.model.project;

import mote.spi.Property;

/**
 * What a project's effects may cost a game at any moment. The editor warns when the previewed effect would go over it.
 */
public record DrawBudget(
        @Property(help = "The most pixels that one frame may fill, in whole screens.", min = 0, initial = "6")
        float overdraw,

        @Property(help = "The maximum number of draw calls.", min = 1, initial = "8")
        int drawCalls,

        @Property(help = "The maximum number of live particles.", min = 1, initial = "2000")
        int particles) {}
