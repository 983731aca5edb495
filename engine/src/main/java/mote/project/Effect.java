package mote.project;

import java.util.List;
import mote.spi.Property;

/** What a game starts: emitters, each at its own time and place. */
public record Effect(
        @Property(label = "Emitters", help = "The emitters that it starts.")
        List<Launch> emitterSpawnContexts) {}
