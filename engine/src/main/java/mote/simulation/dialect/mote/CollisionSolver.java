package mote.simulation.dialect.mote;

import java.util.List;
import mote.base.math.ColumnMath;
import mote.base.math.FloatMath;
import mote.model.collision.Collider;
import mote.model.collision.ColliderShape;
import mote.model.collision.GameCollider;
import mote.simulation.compile.CompiledCollider;
import mote.simulation.compile.ModuleSpace;
import mote.simulation.particle.ModuleSpaces;
import mote.simulation.particle.ParticleBlock;
import mote.simulation.particle.SpaceMap;
import mote.spi.Column;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Moves particles along their step's path, resolving collisions. */
final class CollisionSolver {
    /** In a wedge a particle could bounce for ever. After this many in a step it only slides. */
    private static final int MAX_BOUNCES = 6;
    /** After this many hits in a step it has no way left to slide, and stops. */
    private static final int MAX_HITS = 10;
    /** The distance in metres kept from a surface, so that rounding does not put a particle inside. */
    private static final float SKIN = 1e-4f;
    /** In metres per second. Anything slower is resting on the surface, not hitting it. */
    private static final float RESTING_SPEED = 0.05f;
    /** The square of the sine of the angle between two surfaces, below which they count as one. */
    private static final float MIN_CREASE = 1e-6f;

    private final Vector3f position = new Vector3f();
    private final Vector3f move = new Vector3f();
    private final Vector3f moved = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f velocityChange = new Vector3f();
    private final Vector3f normal = new Vector3f();
    private final Vector3f candidate = new Vector3f();
    /** The normal of the surface that the particle is sliding along in this step, or zero. */
    private final Vector3f lastSupport = new Vector3f();

    private final Vector3f crease = new Vector3f();
    private final Vector3f creaseNormal = new Vector3f();

    /** How many surfaces the particle has bounced off or slid along in this step. */
    private int hits;

    /** The fraction of the move that lies before the next hit, or 1. */
    private float earliest;

    private final Vector3f colliderPosition = new Vector3f();
    private final Vector3f colliderMove = new Vector3f();

    private final ModuleSpaceView view;
    private final CollisionBroadPhase broadPhase;
    private ColliderShape.Surface gameColliders = GameCollider.DEFAULT_FLOOR;
    private ModuleSpaces spaces = ModuleSpaces.IDENTITY;

    /** The scale of the particle's effect, which multiplies the distances and speeds above. */
    private float scale;

    CollisionSolver(ModuleSpaceView view) {
        this.view = view;
        broadPhase = new CollisionBroadPhase(view);
    }

    /** {@code previousVelocity} is from before this step's forces. */
    void move(
            ParticleBlock block,
            Column travel,
            float[] seconds,
            Column previousVelocity,
            List<CompiledCollider> colliders,
            ColliderShape.Surface game) {
        gameColliders = game;
        float[] clearances = broadPhase.find(block, travel, colliders, game);
        for (int i = block.start(); i < block.end(); i++) {
            if (clearances[i] > 0) {
                ColumnMath.add(block.position(), i, travel.x()[i], travel.y()[i], travel.z()[i]);
                continue;
            }
            spaces = view.spacesAt(i);
            scale = spaces.get(ModuleSpace.Kind.EFFECT).scale();
            read(block.position(), i, position);
            read(travel, i, move);
            Collider hit = findNextHit(block, i, colliders);
            if (hit != null) {
                resolveHits(hit, block, i, seconds[i], previousVelocity, colliders);
            } else {
                addScaled(position, move, 1);
            }
            block.position().set(i, position.x, position.y, position.z);
            applyZones(block, i, colliders);
        }
    }

    /** Moves a particle that hits something along the rest of its path. */
    private void resolveHits(
            Collider first,
            ParticleBlock block,
            int index,
            float seconds,
            Column previousVelocity,
            List<CompiledCollider> colliders) {
        read(block.velocity(), index, velocity);
        velocity.sub(read(previousVelocity, index, velocityChange), velocityChange);
        lastSupport.zero();
        moved.zero();
        hits = 0;
        Collider hit = first;
        while (moveTo(hit, block, index) && ++hits < MAX_HITS) {
            hit = findNextHit(block, index, colliders);
        }
        if (hits == MAX_HITS) {
            velocity.zero();
        }
        block.velocity().set(index, velocity.x, velocity.y, velocity.z);
        if (hits > 0 && block.tracksTravel()) {
            moved.mul(moved.length() > RESTING_SPEED * scale * seconds ? 1 / seconds : 0);
            block.travelVelocity().set(index, moved.x, moved.y, moved.z);
        }
    }

    /**
     * Returns the first collider on what is left of the path, if there is one, and sets {@link #earliest} and the
     * normal.
     */
    private @Nullable Collider findNextHit(ParticleBlock block, int index, List<CompiledCollider> colliders) {
        Collider hit = null;
        earliest = 1;
        for (int i = 0; i < colliders.size(); i++) {
            CompiledCollider collider = colliders.get(i);
            float size = collider.collider().particleSize();
            float margin = size == 0 ? 0 : size * Math.abs(block.scale().x()[index]) / 2;
            SpaceMap map = spaces.get(collider.space());
            float fraction = collider.collider().isZone()
                    ? Float.POSITIVE_INFINITY
                    : collider.surface(gameColliders)
                            .sweep(
                                    map.pointToModule(position, colliderPosition),
                                    map.vectorToModule(move, colliderMove),
                                    margin / map.scale(),
                                    candidate);
            if (fraction <= earliest) {
                earliest = fraction;
                hit = collider.collider();
                map.normalToSimulation(normal.set(candidate));
            }
        }
        return hit;
    }

    /** Moves to the collider that has been found, or to the path's end. Returns true if some of the move is left. */
    private boolean moveTo(@Nullable Collider hit, ParticleBlock block, int index) {
        addScaled(position, move, earliest);
        addScaled(moved, move, earliest);
        if (hit == null) {
            return false;
        }
        addScaled(position, normal, SKIN * scale);
        move.mul(1 - earliest);
        return respond(hit, block, index);
    }

    private boolean respond(Collider collider, ParticleBlock block, int index) {
        // A particle lying on a floor hits it every step, with just the speed that gravity gave it in that step.
        boolean isImpact = -velocity.dot(normal) > RESTING_SPEED * scale + 1.5f * Math.abs(velocityChange.dot(normal));
        if (isImpact || collider.response() != Collider.Response.BOUNCE) {
            block.recordCollision(index, position.x, position.y, position.z);
        }
        if (collider.response() == Collider.Response.BOUNCE) {
            float restitution = isImpact && hits < MAX_BOUNCES ? FloatMath.saturate(collider.restitution()) : 0;
            if (restitution > 0) {
                deflect(velocity, normal, restitution, collider.friction());
                deflect(move, normal, restitution, collider.friction());
                lastSupport.zero();
            } else {
                slide(velocity, collider.friction());
                slide(move, collider.friction());
                // What the forces added now runs along this surface, and is no impact on the next one either.
                deflect(velocityChange, normal, 0, 0);
                lastSupport.set(normal);
            }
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

    /** Slides along the surface or, where that leads into the last one, along the crease between the two. */
    private void slide(Vector3f motion, float friction) {
        deflect(motion, normal, 0, friction);
        if (motion.dot(lastSupport) < 0 && normal.cross(lastSupport, crease).lengthSquared() > MIN_CREASE) {
            crease.mul(crease.dot(motion) / crease.lengthSquared(), creaseNormal)
                    .sub(motion);
            if (creaseNormal.lengthSquared() > 0) {
                deflect(motion, creaseNormal.normalize(), 0, friction);
            }
        }
    }

    /** Coulomb friction reduces the sliding in proportion to the impact, and so does not depend on the step. */
    private static void deflect(Vector3f motion, Vector3f normal, float restitution, float friction) {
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
                    && colliders
                                    .get(i)
                                    .surface(gameColliders)
                                    .contains(spaces.get(colliders.get(i).space())
                                            .pointToModule(position, colliderPosition))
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
