package mote.paint;

import mote.draw.DrawList;
import mote.math.Directions;
import mote.math.Floats;
import mote.math.Hashes;
import mote.project.Bolt;
import mote.random.HashDice;
import mote.spi.Column;
import org.joml.Vector3f;

/** Draws beams. A beam's way is a hash of its particle and of how often it has struck, so it needs no state. */
final class Bolts {
    private static final int MOST_DETAIL = 8;
    private static final int MOST_BRANCHES = 32;
    /**
     * What each halving leaves of the straying. Above a half, the finest bends are the sharpest, as in real lightning.
     */
    private static final float ROUGHNESS = 0.58f;
    /** A fork's width against the beam's, where it leaves it. */
    private static final float FORK_WIDTH = 0.55f;

    private final StripBuilder strips = new StripBuilder();
    private final Spine trunk = new Spine();
    private final Spine fork = new Spine();
    private final HashDice dice = new HashDice();
    private final Column heading = new Column(3, 1);
    private final Vector3f from = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector3f along = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f work = new Vector3f();

    void add(Sitter sitter, Coat coat, Wardrobe.Lightning cut, Sight sight, DrawList list) {
        Bolt bolt = cut.bolt();
        int detail = (int) Math.min(Integer.toUnsignedLong(bolt.detail()), MOST_DETAIL);
        dice.keyed(Hashes.fold(sitter.seed, (int) (sitter.age * bolt.restrikeRate())));
        from.set(sitter.body.shown);
        way.set(bolt.end().x(), bolt.end().y(), bolt.end().z());
        if (bolt.endIsInWorld()) {
            way.sub(from);
        }
        float length = way.length();
        lay(trunk, sitter, coat, detail, bolt.jaggedness());
        for (int i = 0; i < trunk.size(); i++) {
            trunk.set(
                    i,
                    Spine.WIDTH,
                    sitter.body.scale[0] * cut.taper().between(trunk.get(i, Spine.V), Coat.variation(sitter.seed)));
        }
        strips.add(trunk, coat, sitter.seed, sitter.age, sight, list);

        way.normalize(work);
        float x = work.x;
        float y = work.y;
        float z = work.z;
        for (long left = Math.min(Integer.toUnsignedLong(bolt.branches()), MOST_BRANCHES); left > 0; left--) {
            int root = (int) (dice.between(0.1f, 0.85f) * trunk.size());
            heading.set(0, x, y, z);
            Directions.tip(heading, 0, Floats.cos(Floats.radians(bolt.branchAngle())), dice.between(0, Floats.TWO_PI));
            trunk.vector(root, Spine.POSITION, from);
            way.set(heading.x()[0], heading.y()[0], heading.z()[0])
                    .mul(length * bolt.branchLength() * dice.between(0.5f, 1));
            lay(fork, sitter, coat, Math.max(detail - 1, 0), bolt.jaggedness());
            for (int i = 0; i < fork.size(); i++) {
                fork.set(i, Spine.WIDTH, trunk.get(root, Spine.WIDTH) * FORK_WIDTH * (1 - fork.get(i, Spine.V)));
            }
            strips.add(fork, coat, sitter.seed, sitter.age, sight, list);
        }
    }

    /** Lays points along the way, then pushes each midpoint aside from the two that it lies between, coarsest first. */
    private void lay(Spine spine, Sitter sitter, Coat coat, int detail, float jaggedness) {
        int segments = 1 << detail;
        spine.clear();
        for (int i = 0; i <= segments; i++) {
            spine.add(way.mul((float) i / segments, point).add(from), sitter.body.color, 0);
            spine.set(i, Spine.V, (float) i / segments);
            spine.set(i, Spine.DISSOLVED, coat.dissolvedAt(sitter.lived, sitter.seed));
        }
        Sight.unitOrZero(along.set(way));
        float stray = jaggedness * way.length();
        for (int half = segments / 2; half > 0; half /= 2, stray *= ROUGHNESS) {
            for (int middle = half; middle < segments; middle += 2 * half) {
                point.set(dice.between(-stray, stray), dice.between(-stray, stray), dice.between(-stray, stray));
                point.sub(along.mul(point.dot(along), work));
                for (int lane = 0; lane < 3; lane++) {
                    spine.set(
                            middle,
                            lane,
                            (spine.get(middle - half, lane) + spine.get(middle + half, lane)) / 2 + point.get(lane));
                }
            }
        }
    }
}
