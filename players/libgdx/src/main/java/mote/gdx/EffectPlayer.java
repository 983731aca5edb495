package mote.gdx;

import com.badlogic.gdx.utils.FloatArray;
import com.badlogic.gdx.utils.TimeUtils;
import java.util.IdentityHashMap;
import java.util.List;
import mote.api.EffectLibrary;
import mote.api.ParticleSystem;
import mote.api.PlayingEffect;

/** Simulates effects of any number of files, which are sorted and drawn together. It works in metres, with y up. */
public final class EffectPlayer {
    private static final long RELOAD_INTERVAL_MILLIS = 200;

    /** Its particles that were lights when it was last drawn, as a draw list has them. */
    final FloatArray lights = new FloatArray();

    private final ParticleSystem system;

    /** With the version of each that the system has. */
    private final IdentityHashMap<EffectAsset, EffectLibrary> assets = new IdentityHashMap<>();

    private boolean reloads;
    private long lastReloadCheck;
    private int revision;

    /**
     * @param first gives the exposure, the bloom and the tone mapping
     * @param others are made ready now; any other is when it is first played, which can drop a frame
     */
    public EffectPlayer(EffectAsset first, EffectAsset... others) {
        system = first.library().newSystem();
        assets.put(first, first.library());
        List.of(others).forEach(this::use);
    }

    /** Starts a file's first effect at the origin. */
    public PlayingEffect play(EffectAsset asset) {
        return play(asset, asset.library().effects().get(0));
    }

    /** Starts an effect by its name or id. */
    public PlayingEffect play(EffectAsset asset, String effect) {
        use(asset);
        return system.play(asset.libraryOf(effect), effect);
    }

    /** Advances by a frame's time. */
    public void update(float seconds) {
        if (reloads && TimeUtils.timeSinceMillis(lastReloadCheck) >= RELOAD_INTERVAL_MILLIS) {
            assets.keySet().forEach(EffectAsset::reloadIfChanged);
            List.copyOf(assets.keySet()).forEach(this::use);
            lastReloadCheck = TimeUtils.millis();
        }
        system.update(seconds);
    }

    /** Sets whether {@link #update} picks up changed files, which restarts their effects. The default is false. */
    public void setHotReload(boolean enabled) {
        reloads = enabled;
    }

    /** Returns what has the listeners, the colliders, the budget and the other settings. */
    public ParticleSystem system() {
        return system;
    }

    /** Changes whenever the system may need other shaders or textures. */
    int revision() {
        return revision;
    }

    @SuppressWarnings("ReferenceEquality") // Each load is a version of its own.
    private void use(EffectAsset asset) {
        EffectLibrary before = assets.put(asset, asset.library());
        if (before == null) {
            system.preload(asset.library());
            revision++;
        } else if (before != asset.library()) {
            system.reload(asset.library());
            revision++;
        }
    }
}
