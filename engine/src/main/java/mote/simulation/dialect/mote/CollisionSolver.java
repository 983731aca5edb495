package mote.simulation.dialect.mote;

import java.util.List;
import mote.base.math.FloatMath;
import mote.base.state.SimulationState;
import mote.model.collision.Collider;
import mote.simulation.compile.CompiledCollider;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SimulationContext;
import mote.spi.Column;
import org.joml.Vector3f;

/** Moves particles along their step's path, resolving collisions. */
final class CollisionSolver implements SimulationState {
    /** In a corner a particle could bounce for ever. After this many it waits there for the next step. */
    private static final int MAX_BOUNCES = 6;
    /** The distance in metres kept from a surface, so that rounding does not put a particle inside. */
    private static final float SKIN = 1e-4f;
    /** In metres per second. Anything slower is resting on the surface, not hitting it. */
    private static final float RESTING_SPEED = 0.05f;

    private final Vector3f position = new Vector3f();
    private final Vector3f move = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f velocityChange = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f candidate = new Vector3f();

    private final SimulationContext context;

    CollisionSolver(SimulationContext context) {
        this.context = context;
    }

    /** {@code previousVelocity} is from before this step's forces. */
    void move(ParticleBlock block, Column travel, Column previousVelocity, List<CompiledCollider> colliders) {
        for (int i = 0; i < block.count(); i++) {
            read(block.position(), i, position);
            read(travel, i, move);
            read(block.velocity(), i, velocity);
            velocity.sub(read(previousVelocity, i, velocityChange), velocityChange);
            for (int bounce = 0; bounce < MAX_BOUNCES && resolveNextHit(block, i, colliders); ) {
                bounce++;
            }
            block.position().set(i, position.x, position.y, position.z);
            block.velocity().set(i, velocity.x, velocity.y, velocity.z);
            applyZones(block, i, colliders);
        }
    }

    /** Moves to the first collider on the path, or to the path's end. Returns true if some of the move is left. */
    private boolean resolveNextHit(ParticleBlock block, int index, List<CompiledCollider> colliders) {
        Collider hit = null;
        float earliest = 1;
        for (int i = 0; i < colliders.size(); i++) {
            CompiledCollider collider = colliders.get(i);
            float size = collider.collider().particleSize();
            float margin = size == 0 ? 0 : size * Math.abs(block.scale().x()[index]) / 2;
            float fraction = collider.collider().isZone()
                    ? Float.POSITIVE_INFINITY
                    : collider.surface(context.gameColliders).sweep(position, move, margin, candidate);
            if (fraction <= earliest) {
                earliest = fraction;
                hit = collider.collider();
                normal.set(candidate);
            }
        }
        addScaled(position, move, earliest);
        if (hit == null) {
            return false;
        }
        addScaled(position, normal, SKIN);
        move.mul(1 - earliest);
        return respond(hit, block, index);
    }

    private boolean respond(Collider collider, ParticleBlock block, int index) {
        // A particle lying on a floor hits it every step, with just the speed that gravity gave it in that step.
        boolean isImpact = -velocity.dot(normal) > RESTING_SPEED + 1.5f * Math.abs(velocityChange.dot(normal));
        if (isImpact || collider.response() != Collider.Response.BOUNCE) {
            block.recordCollision(index, position.x, position.y, position.z);
        }
        if (collider.response() == Collider.Response.BOUNCE) {
            float restitution = isImpact ? FloatMath.saturate(collider.restitution()) : 0;
            deflect(velocity, restitution, collider.friction());
            deflect(move, restitution, collider.friction());
            return true;
        }
        if (collider.response() == Collider.Response.STICK) {
            velocity.zero();
            block.stuck()[index] = 1;
        } else {
            block.events()[index] |= ParticleBlock.DEAD;
        }
        return false;
    }

    /** Coulomb friction reduces the sliding in proportion to the impact, and so does not depend on the step. */
    private void deflect(Vector3f motion, float restitution, float friction) {
        float into = -motion.dot(normal);
        if (into > 0) {
            addScaled(motion, normal, into);
            float sliding = motion.length();
            motion.mul(sliding > 0 ? Math.max(1 - Math.max(friction, 0) * (1 + restitution) * into / sliding, 0) : 0);
            addScaled(motion, normal, restitution * into);
        }
    }

    private void applyZones(ParticleBlock block, int index, List<CompiledCollider> colliders) {
        for (int i = 0; i < colliders.size(); i++) {
            Collider collider = colliders.get(i).collider();
            if (collider.isZone()
                    && colliders.get(i).surface(context.gameColliders).contains(position)
                            == (collider.response() == Collider.Response.KILL_INSIDE)) {
                block.events()[index] |= ParticleBlock.DEAD;
            }
        }
    }

    private static void addScaled(Vector3f target, Vector3f by, float factor) {
        target.add(by.x * factor, by.y * factor, by.z * factor);
    }

    private static Vector3f read(Column column, int index, Vector3f out) {
        return out.set(column.x()[index], column.y()[index], column.z()[index]);
    }
}
