package mote.gdx.example;

import com.badlogic.gdx.math.Vector3;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mote.api.PlayingEffect;
import mote.gdx.EffectAsset;
import mote.gdx.EffectPlayer;

/** Fireballs that are cast, fly in arcs and hit. It works in the units of its scene, which places the effects. */
final class Projectiles {
    private static final float CAST_SECONDS = 0.5f;
    private static final float FLIGHT_SECONDS = 0.8f;

    private final EffectAsset fireball;
    private final EffectPlayer player;
    private final BiConsumer<PlayingEffect, Vector3> move;
    private final float arcHeight;
    private final List<Shot> shots = new ArrayList<>();
    private final Vector3 position = new Vector3();

    private static final class Shot {
        final Vector3 from = new Vector3();
        final Vector3 to;
        PlayingEffect effect;
        boolean isFlying;
        float age;

        Shot(PlayingEffect cast, Vector3 to) {
            effect = cast;
            this.to = to;
        }
    }

    Projectiles(Effects effects, EffectPlayer player, float arcHeight, BiConsumer<PlayingEffect, Vector3> move) {
        fireball = effects.fireball();
        this.player = player;
        this.arcHeight = arcHeight;
        this.move = move;
    }

    void fire(Vector3 to) {
        shots.add(new Shot(player.play(fireball, "Cast"), to.cpy()));
    }

    /** The action puts a cast on the caster's hand, which is at a position. */
    void update(float seconds, float hue, Consumer<PlayingEffect> hold, Vector3 hand) {
        for (Shot shot : List.copyOf(shots)) {
            shot.age += seconds;
            if (shot.age < CAST_SECONDS) {
                hold.accept(shot.effect);
            } else {
                fly(shot, hand);
            }
            shot.effect.setParameter("hue", hue);
        }
    }

    private void fly(Shot shot, Vector3 hand) {
        if (!shot.isFlying) {
            shot.isFlying = true;
            shot.from.set(hand);
            replaceEffect(shot, "Projectile");
        }
        float flown = Math.min((shot.age - CAST_SECONDS) / FLIGHT_SECONDS, 1);
        move.accept(
                shot.effect,
                position.set(shot.from).lerp(shot.to, flown).add(0, 4 * arcHeight * flown * (1 - flown), 0));
        if (flown == 1) {
            replaceEffect(shot, "Impact");
            move.accept(shot.effect, shot.to);
            shots.remove(shot);
        }
    }

    /** Stopping, unlike killing, lets a trail fade. */
    private void replaceEffect(Shot shot, String name) {
        shot.effect.stop();
        shot.effect = player.play(fireball, name);
    }
}
