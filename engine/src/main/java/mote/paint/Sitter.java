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

    void load(Store store, Block block, int index) {
        store.load(block, index, body);
        body.color[3] = Floats.saturate(body.color[3]);
        seed = block.seed()[index];
        age = block.age()[index];
        lived = age / block.lifetime().x()[index];
    }
}
