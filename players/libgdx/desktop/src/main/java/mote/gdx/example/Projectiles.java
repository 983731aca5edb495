package mote.gdx.example;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import mote.api.PlayingEffect;
import mote.gdx.EffectPlayer;

/** Fireballs that fly in arcs and explode. It works in the units of its scene, which places the effects. */
final class Projectiles {
    private static final float FLIGHT_SECONDS = 1.2f;

    private final Effects effects;
    private final EffectPlayer player;
    private final BiConsumer<PlayingEffect, Vector3> move;
    private final float arcHeight;
    private final List<Shot> shots = new ArrayList<>();
    private final Vector3 position = new Vector3();
    private float time;

    private record Shot(PlayingEffect effect, Vector3 from, Vector3 to, float start) {}

    Projectiles(Effects effects, EffectPlayer player, float arcHeight, BiConsumer<PlayingEffect, Vector3> move) {
        this.effects = effects;
        this.player = player;
        this.arcHeight = arcHeight;
        this.move = move;
    }

    void fire(Vector3 from, Vector3 to) {
        shots.add(new Shot(player.play(effects.fireball()), from.cpy(), to.cpy(), time));
    }

    void update(float seconds) {
        time += seconds;
        shots.removeIf(this::advance);
    }

    /** Returns whether it has landed. */
    private boolean advance(Shot shot) {
        float flown = Math.min((time - shot.start) / FLIGHT_SECONDS, 1);
        position.set(shot.from).lerp(shot.to, flown).add(0, 4 * arcHeight * flown * (1 - flown), 0);
        move.accept(shot.effect, position);
        if (flown == 1) {
            // Stopping, unlike killing, lets the trail fade.
            shot.effect.stop();
            PlayingEffect impact = player.play(effects.explosion());
            impact.scaleTo(0.35f);
            move.accept(impact, shot.to);
        }
        return flown == 1;
    }
}
