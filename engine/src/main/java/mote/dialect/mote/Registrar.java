package mote.dialect.mote;

import mote.particle.Surroundings;
import mote.project.Emitter;
import mote.project.Launch;
import mote.state.SimulationState;
import mote.swarm.Litter;
import mote.swarm.Swarm;

/** Enters an agenda's births in a swarm, for shaders to bear as a {@link Cradle} would. */
final class Registrar implements SimulationState {
    private static final float[] UNTURNED = {0, 0, 0, 1};

    private final Surroundings surroundings;
    private final Litter litter = new Litter();

    Registrar(Surroundings surroundings) {
        this.surroundings = surroundings;
    }

    void enter(Spout spout, Agenda agenda, Swarm swarm, long step) {
        long fitting = Math.min(agenda.total(), spout.store.capacity());
        long skipped = agenda.total() - fitting;
        litter.total = surroundings.swarming.take(fitting);
        litter.ordinal = 0;
        litter.step = step;
        spout.births += (int) skipped;
        spout.particles += litter.total;
        describe(spout);
        for (int index = 0; litter.ordinal < litter.total; index++) {
            Agenda.Group group = agenda.group(index);
            if (skipped < group.count) {
                litter.skipped = (int) skipped;
                litter.count = (int) Math.min(group.count - skipped, litter.total - litter.ordinal);
                litter.births = spout.births;
                litter.moment = group.moment;
                litter.spacing = group.momentSpacing;
                litter.progress = group.progress;
                litter.progressSpacing = group.progressSpacing;
                swarm.add(litter);
                litter.ordinal += litter.count;
                spout.births += litter.count;
            }
            skipped = Math.max(skipped - group.count, 0);
        }
    }

    private void describe(Spout spout) {
        Emitter.Inheritance inheritance = spout.store.emitter.source().motionStateInheritance();
        Launch.TimeRange timing = spout.launch.source().timeRange();
        boolean placed = spout.placesParticles();
        float[] pose = litter.pose;
        for (int lane = 0; lane < 3; lane++) {
            pose[Litter.FROM + lane] = placed ? spout.lastPlace[lane] : 0;
            pose[Litter.MOVED + lane] = placed ? spout.moved(lane) : 0;
            pose[Litter.VELOCITY + lane] = spout.passedVelocity(lane, surroundings);
            pose[Litter.SPIN + lane] = spout.body.spin[lane] * inheritance.angularVelocityFactor();
            pose[Litter.TINT + lane] = spout.tint[lane];
            pose[Litter.GROWTH + lane] = spout.growth[lane];
        }
        System.arraycopy(placed ? spout.lastRotation : UNTURNED, 0, pose, Litter.FROM_TURN, 4);
        System.arraycopy(placed ? spout.stance.turn : UNTURNED, 0, pose, Litter.TO_TURN, 4);
        pose[Litter.SIZE] = placed ? spout.stance.size : 1;
        pose[Litter.MOVING] = spout.movingShare(surroundings);
        pose[Litter.ROUND] = timing.loop() ? (float) timing.round() : 0;
        litter.row = spout.row;
        litter.seed = spout.seed;
        litter.emitterAge = spout.ageInRound();
    }
}
