package mote.dialect.mote;

import java.util.ArrayList;
import java.util.List;
import mote.compile.CompiledEmitter;
import mote.math.Attributes;
import mote.math.Columns;
import mote.math.Quaternions;
import mote.particle.Block;
import mote.particle.Crew;
import mote.particle.Pool;
import mote.particle.Rows;
import mote.particle.Surroundings;
import mote.path.Census;
import mote.path.Polyline;
import mote.path.RibbonSource;
import mote.path.Ribbons;
import mote.path.Trails;
import mote.project.Emitter;
import mote.project.Trail;
import mote.state.SimulationState;
import org.jspecify.annotations.Nullable;

/** The trails and ribbons of one store's particles. */
final class Wakes implements SimulationState {
    private final Pool pool;
    private final Rows<Spout> spouts;
    private final Crew crew;
    private final Census census;
    private final @Nullable Trails trails;
    private final @Nullable Ribbons ribbons;
    private final List<RibbonSource> ribbonSources = new ArrayList<>();
    private final float[] turn = new float[4];
    private final float[] hilt = new float[3];
    private final float[] tip = new float[3];

    Wakes(CompiledEmitter emitter, Pool pool, Rows<Spout> spouts, Surroundings surroundings, Crew crew) {
        this.pool = pool;
        this.spouts = spouts;
        this.crew = crew;
        census = new Census(pool);
        trails = emitter.source().trailConfiguration() == null ? null : new Trails(census, surroundings);
        ribbons = emitter.linking() == null ? null : new Ribbons(census, surroundings, crew, null);
    }

    List<? extends Polyline> trails() {
        return trails == null ? List.of() : trails.paths();
    }

    List<? extends Polyline> ribbons() {
        return ribbons == null ? List.of() : ribbons.paths();
    }

    /** Gives a running copy of the emitter its linker. Null if it has no ribbons. */
    @Nullable
    RibbonSource addRibbonSource(CompiledEmitter emitter, int seed) {
        if (ribbons == null || emitter.linking() == null) {
            return null;
        }
        ribbonSources.add(new RibbonSource(ribbons, emitter.index(), emitter.linking(), seed));
        return ribbonSources.getLast();
    }

    /** Gives each of a range of newborns its trail, if they have them. */
    void beginTrails(CompiledEmitter emitter, Block block, int start, int end) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trails != null) {
            trails.begin(emitter.index(), trail, block, start, end);
        }
    }

    /** Takes up an emitter in which only numbers have changed. */
    void retune(CompiledEmitter emitter) {
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trails != null) {
            trails.retune(emitter.index(), trail);
        }
    }

    void update(CompiledEmitter emitter) {
        if (trails != null || ribbons != null) {
            census.take();
        }
        Trail trail = emitter.source().trailConfiguration();
        if (trail != null && trail.blade() != null) {
            arm(trail.blade(), emitter.source().space() == Emitter.Space.LOCAL);
        }
        if (trails != null) {
            trails.update(crew);
        }
        if (ribbons != null) {
            for (int i = 0; i < ribbonSources.size(); i++) {
                ribbonSources.get(i).link();
            }
            ribbons.update();
            ribbonSources.removeIf(RibbonSource::isSpent);
        }
    }

    /** Turns the blade by each particle's rotation, and in local space by its emitter's too. */
    private void arm(Trail.Blade blade, boolean local) {
        int index = 0;
        for (int b = 0; b < pool.blocks().size(); b++) {
            Block block = pool.blocks().get(b);
            for (int i = 0; i < block.count(); i++) {
                Columns.get(block.rotation(), i, turn);
                if (local) {
                    Quaternions.prepend(spouts.get(block.row()[i]).stance.turn, turn);
                }
                Attributes.unpack(blade.hilt(), hilt);
                Attributes.unpack(blade.tip(), tip);
                Quaternions.rotate(turn, hilt);
                Quaternions.rotate(turn, tip);
                census.arm(index++, hilt, tip);
            }
        }
    }
}
