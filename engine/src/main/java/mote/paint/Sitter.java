package mote.paint;

import mote.dialect.mote.Store;
import mote.math.Floats;
import mote.particle.Block;
import mote.particle.Body;

/** The {@code mote} particle that is being drawn. */
final class Sitter {
    final Body body = new Body();
    int seed;
    float age;
    float lived;

    /** The share of a step, and the seconds, by which what is drawn lies before the simulation's present. */
    float back;

    float lag;

    /** False if, at the moment drawn, it has not been born yet. */
    boolean load(Store store, Block block, int index) {
        store.load(block, index, back, body);
        body.color[3] = Floats.saturate(body.color[3]);
        date(block, index);
        return age >= 0;
    }

    /** Loads only the seed and the age. */
    void date(Block block, int index) {
        seed = block.seed()[index];
        age = block.age()[index] - lag;
        lived = age / block.lifetime().x()[index];
    }
}
